package dev.hazumi.core;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.hazumi");

    /** What decides where balls are. The look may use the platform's trigonometry. */
    private static final String[] MOTION = {"..core.math..", "..core.physics..", "..core.parts..", "..core.stagger.."};

    /** The functions whose results IEEE 754 fixes to the bit. */
    private static final Set<String> EXACT = Set.of("sqrt", "abs", "min", "max", "floor", "ceil");

    @Test
    void coreUsesNothingButTheBasicsOfTheJdk() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.hazumi..", "java.lang..", "java.util..", "java.math", "org.jspecify..", "")
                .check(CORE);
    }

    @Test
    void packagesDependOneWay() {
        slices().matching("dev.hazumi.core.(*)..").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void physicsKnowsNothingOfScenesOrLooks() {
        classes()
                .that()
                .resideInAPackage("..core.physics..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("..core.physics..", "..core.math..", "java..", "org.jspecify..", "")
                .check(CORE);
    }

    @Test
    void theLookCannotChangeTheMotion() {
        noClasses()
                .that()
                .resideInAnyPackage(MOTION)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..core.look..")
                .check(CORE);
    }

    @Test
    void motionUsesOnlyArithmeticThatGivesTheSameBitsEverywhere() {
        noClasses()
                .that()
                .resideInAnyPackage(MOTION)
                .should()
                .callMethodWhere(describe(
                        "the platform decides the result",
                        call -> call.getTargetOwner().getName().matches("java.lang.(Strict)?Math")
                                && !EXACT.contains(call.getName())))
                .check(CORE);
        noFields()
                .that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(MOTION)
                .should()
                .haveRawType(float.class)
                .orShould()
                .haveRawType(long.class)
                .check(CORE);
    }

    @Test
    void extrasUseThePlatformsTrigonometryOnlyToDraw() {
        noClasses()
                .that()
                .resideInAPackage("..core.extras..")
                .should()
                .callMethodWhere(describe(
                        "the platform decides where a ball goes",
                        call -> call.getTargetOwner().getName().matches("java.lang.(Strict)?Math")
                                && !EXACT.contains(call.getName())
                                && !Set.of("draw", "show", "trace")
                                        .contains(call.getOrigin().getName())))
                .check(CORE);
    }

    @Test
    void timeAndRandomnessAreAlwaysPassedIn() {
        noClasses()
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .dependOnClassesThat()
                .haveSimpleName("Random")
                .check(CORE);
    }
}

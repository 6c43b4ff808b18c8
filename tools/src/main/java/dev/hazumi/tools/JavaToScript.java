package dev.hazumi.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM. Its output keeps the Java names, for {@link LeanRuntime} to work on. */
final class JavaToScript {
    private JavaToScript() {}

    static String compile(String entryClass, List<Path> classPath, Edition edition) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), JavaToScript.class.getClassLoader());
                ClasspathResourceProvider resources = new ClasspathResourceProvider(loader)) {
            ReferenceCache references = new ReferenceCache();
            ScriptTarget target = new ScriptTarget(edition.isCompact());
            TeaVM vm = new TeaVMBuilder(target)
                    .setClassLoader(loader)
                    .setResourceProvider(resources)
                    .setReferenceCache(references)
                    .setClassSource(new PreOptimizingClassHolderSource(
                            new ClasspathClassHolderSource(resources, references, loader)))
                    .setObfuscated(true)
                    .build();
            // FULL is larger, and SIMPLE leaves calls virtual.
            vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
            vm.installPlugins();
            Substitutions.install(vm);
            if (edition.isCompact()) {
                vm.add(Substitutions::dropHelp);
                vm.add(Substitutions::resizeDoubles);
                // Keeping repeated reads in variables makes code less alike, and the browser's compiler does it anyway.
                target.beforeMethod = () -> vm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
            }
            vm.setEntryPoint(entryClass);
            MemoryBuildTarget output = new MemoryBuildTarget();
            vm.build(output, "engine.js");
            failOnProblems(vm);
            return new String(output.getContent("engine.js"), UTF_8);
        }
    }

    private static void failOnProblems(TeaVM vm) {
        StringBuilder report = new StringBuilder();
        for (Problem problem : vm.getProblemProvider().getSevereProblems()) {
            DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
            problem.render(text);
            report.append('\n').append(text.getText());
            TeaVMProblemRenderer.renderCallStack(vm.getDependencyInfo().getCallGraph(), problem.getLocation(), report);
        }
        if (!report.isEmpty()) {
            throw new IllegalStateException("TeaVM cannot compile this:" + report);
        }
    }
}

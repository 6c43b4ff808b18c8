package dev.hazumi.core.color;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The values of colours are held against Chromium's in the e2e module. */
class CssColorSafetyTest {
    @Property(tries = 20_000, seed = "1")
    void aValidColourCannotLeaveTheValueThatItIsWrittenIn(@ForAll("nearColours") String css) {
        if (CssColor.isValid(css)) {
            assertThat(css)
                    .doesNotContain(";", "{", "}", "<", ">", "&", "\"", "'", "\\", "!", "$", "url", "/*", "*/", "//");
            assertThat(css.replace("(", "")).hasSameSizeAs(css.replace(")", ""));
        }
    }

    @Provide
    Arbitrary<String> nearColours() {
        Arbitrary<String> inside = Arbitraries.of(
                        "red",
                        " ",
                        ",",
                        "1",
                        "50%",
                        "/",
                        "*",
                        "(",
                        ")",
                        "calc(",
                        "var(--a)",
                        "url(x)",
                        ";",
                        "}",
                        "<",
                        "\"",
                        "'",
                        "\\",
                        "!",
                        "#{",
                        "$",
                        "&",
                        "#fff")
                .list()
                .ofMaxSize(5)
                .map(pieces -> String.join("", pieces));
        return Arbitraries.of("%s", "var(--a,%s)", "rgb(var(--a) %s)", "light-dark(red,%s)", "var(--a%s)")
                .flatMap(form -> inside.map(form::formatted));
    }

    @Example
    void keywordsThatAreNoColourAndDeepNestingAreRefused() {
        assertThat(List.of(
                        "",
                        "inherit",
                        "none",
                        "var(--a,)",
                        "calc(var(--a))",
                        "var(--a,".repeat(200) + "red" + ")".repeat(200)))
                .noneMatch(CssColor::isValid);
    }

    @Example
    void aVariableTakesItsFallbackOrElseTheColourOfText() {
        assertThat(CssColor.argb("var(--brand, #12345680)", false)).isEqualTo(0x80123456);
        assertThat(CssColor.argb("var(--brand)", false)).isEqualTo(0xff000000);
        assertThat(CssColor.argb("var(--brand)", true)).isEqualTo(0xffffffff);
    }
}

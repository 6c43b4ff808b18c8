package dev.hazumi.e2e.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.e2e.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The examples in the docs. */
final class Docs {
    private Docs() {}

    static List<String> examples(String page, String language) throws IOException {
        return examples(Project.ROOT.resolve("docs").resolve(page), language);
    }

    /** The fenced blocks in one language; there has to be one at least. */
    static List<String> examples(Path file, String language) throws IOException {
        List<String> blocks = Pattern.compile("^```" + language + "\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(blocks).as("%s examples in %s", language, file).isNotEmpty();
        return blocks;
    }
}

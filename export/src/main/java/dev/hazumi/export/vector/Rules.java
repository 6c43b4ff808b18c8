package dev.hazumi.export.vector;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** CSS rules below one element. Each declaration is written once, for all the selectors that have it. */
final class Rules {
    private final Map<String, List<String>> selectorsOf = new LinkedHashMap<>();

    /** For a selector that goes on from the element's own, such as " *", or is empty for the element itself. */
    void add(String selector, List<String> declarations) {
        for (String declaration : declarations) {
            selectorsOf.computeIfAbsent(declaration, _ -> new ArrayList<>()).add(selector);
        }
    }

    /** One rule a line, below the element with this selector. */
    String css(String root) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<List<String>, List<String>> rule : rules().entrySet()) {
            text.append(root).append(String.join("," + root, rule.getKey()));
            text.append('{').append(String.join(";", rule.getValue())).append("}\n");
        }
        return text.toString();
    }

    /** To be nested in the element's rule. */
    String scss(String indent) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<List<String>, List<String>> rule : rules().entrySet()) {
            text.append(indent).append('&');
            text.append(String.join(", &", rule.getKey()).replace(">", " > ")).append(" {\n");
            for (String declaration : rule.getValue()) {
                int colon = declaration.indexOf(':') + 1;
                text.append(indent).append("  ").append(declaration, 0, colon).append(' ');
                text.append(declaration.substring(colon)).append(";\n");
            }
            text.append(indent).append("}\n");
        }
        return text.toString();
    }

    private Map<List<String>, List<String>> rules() {
        Map<List<String>, List<String>> rules = new LinkedHashMap<>();
        for (Map.Entry<String, List<String>> entry : selectorsOf.entrySet()) {
            rules.computeIfAbsent(entry.getValue(), _ -> new ArrayList<>()).add(entry.getKey());
        }
        return rules;
    }
}

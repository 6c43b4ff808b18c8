package dev.hazumi.export.read;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Writes mistakes one a line, as compilers do: {@code scene.json:4:7: balls[0].radius: what is wrong}. */
final class Report {
    private static final String SET = "set.";
    private static final int LONGEST_PATH = 120;
    private static final int MOST_HOMES = 4;

    private Report() {}

    /** The label is empty where there is no file. A mistake in one of the settings is no mistake of the file. */
    static InvalidScene of(String label, List<Mistake> mistakes, Node settings) {
        List<Mistake> sorted = mistakes.stream()
                .sorted(Comparator.comparingInt(Mistake::line).thenComparingInt(Mistake::column))
                .limit(Limits.PROBLEMS)
                .toList();
        StringJoiner lines = new StringJoiner("\n");
        for (Mistake mistake : sorted) {
            String path = mistake.problem().path();
            String message = mistake.problem().message() + homes(mistake.problem());
            String place = mistake.line() > 0 ? label + ":" + mistake.line() + ":" + mistake.column() : label;
            if (isSetting(path, settings)) {
                place = "";
                path = "--set " + path.substring(SET.length());
            } else if (label.isEmpty() && path.equals(SceneFormat.PRESET.name)) {
                path = "";
            }
            path = path.length() > LONGEST_PATH ? path.substring(0, LONGEST_PATH) + "…" : path;
            String line = (place.isEmpty() ? "" : place + ": ") + new Problem(path, message).line();
            // A key's name could otherwise drive the terminal, or pass for a line of its own.
            lines.add(line.replaceAll("\\p{Cc}", "\uFFFD"));
        }
        if (mistakes.size() >= Limits.PROBLEMS) {
            lines.add("checking stopped at " + Limits.PROBLEMS + " mistakes");
        }
        return new InvalidScene(sorted.stream().map(Mistake::problem).toArray(Problem[]::new), lines.toString());
    }

    private static boolean isSetting(String path, Node settings) {
        for (int i = 0; i < settings.size(); i++) {
            String setting = SET + settings.nameAt(i);
            if (path.equals(setting) || path.startsWith(setting + ".") || path.startsWith(setting + "[")) {
                return true;
            }
        }
        return false;
    }

    /** Where an unknown key would have been right, if anywhere: a right name in the wrong place is common. */
    private static String homes(Problem problem) {
        if (!problem.message().startsWith("unknown k")) {
            return "";
        }
        String name = problem.path().substring(problem.path().lastIndexOf('.') + 1);
        List<String> homes = new ArrayList<>();
        collect(SceneFormat.ROOT, "", name, homes);
        if (homes.isEmpty()) {
            return "";
        }
        return (problem.message().endsWith("?") ? " " : ". ") + "A key of that name is at "
                + String.join(", ", homes.subList(0, Math.min(MOST_HOMES, homes.size())));
    }

    private static void collect(Key key, String path, String name, List<String> homes) {
        if (key.type == Key.LIST) {
            collect(key.child(0), path + "[*]", name, homes);
        }
        for (int i = 0; key.type == Key.GROUP && i < key.childCount(); i++) {
            Key child = key.child(i);
            String childPath = path.isEmpty() ? child.name : path + "." + child.name;
            if (child.name.equals(name)) {
                homes.add(childPath);
            }
            collect(child, childPath, name, homes);
        }
    }
}

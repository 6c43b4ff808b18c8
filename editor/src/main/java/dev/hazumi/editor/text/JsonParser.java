package dev.hazumi.editor.text;

import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Gives what JSON.parse cannot: comments and trailing commas as the command line reads them, the place of a mistake,
 * and the place of every value, so that a control can change that alone. Jackson cannot run in a page.
 */
final class JsonParser {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?((0|[1-9][0-9]*)(\\.[0-9]*)?|\\.[0-9]+)([eE][-+]?[0-9]+)?");
    private static final String ESCAPES = "'\"\\/bfnrt";
    private static final String ESCAPED = "'\"\\/\b\f\n\r\t";

    private final String text;
    private final Numerals numerals;
    private final List<String> comments = new ArrayList<>();
    private int at;

    JsonParser(String text, Numerals numerals) {
        this.text = text;
        this.numerals = numerals;
    }

    /** The first offset from {@code from} that is neither space nor comment. */
    static int skipBlank(String text, int from, List<String> comments) {
        int at = from;
        while (at < text.length()) {
            char next = text.charAt(at);
            int end = at + 1;
            if (next == '#' || text.startsWith("//", at)) {
                end = Lines.end(text, at);
            } else if (text.startsWith("/*", at)) {
                end = text.indexOf("*/", at + 2) + 2;
                if (end < 2) {
                    throw new BadSyntax(at, "this comment is never closed with */");
                }
            } else if (next != ' ' && next != '\n' && next != '\t' && next != '\r') {
                break;
            }
            if (next > ' ') {
                comments.add(text.substring(at, end).trim());
            }
            at = end;
        }
        return at;
    }

    Outline read() {
        Span root = value(0);
        if (peek() != 0 || at < text.length()) {
            throw new BadSyntax(at, "the scene has ended, but more text follows");
        }
        return new Outline(root, comments);
    }

    private char peek() {
        at = skipBlank(text, at, comments);
        return at < text.length() ? text.charAt(at) : 0;
    }

    private Span value(int depth) {
        char first = peek();
        int start = at;
        if (first == '{' || first == '[') {
            return collection(first == '{', depth);
        }
        Node value = first == '"' || first == '\'' ? Node.of(string()) : literal();
        return Span.leaf(value, start, at);
    }

    private Span collection(boolean isObject, int depth) {
        BadSyntax.checkDepth(depth, at);
        int start = at++;
        char closer = isObject ? '}' : ']';
        List<String> names = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        List<Span> children = new ArrayList<>();
        while (peek() != closer) {
            if (at == text.length()) {
                throw new BadSyntax(start, "this is never closed with " + closer);
            }
            int head = at;
            if (isObject) {
                names.add(key());
                BadSyntax.checkNew(seen, names.getLast(), head);
            }
            children.add(value(depth + 1).headedAt(head));
            int end = at;
            if (peek() == ',') {
                at++;
            } else if (peek() != closer && at < text.length()) {
                throw new BadSyntax(end - 1, "expected a comma or " + closer + " after this");
            }
        }
        return Span.collection(isObject ? names : null, children, start, ++at, false);
    }

    private String key() {
        char first = peek();
        int start = at;
        String name = first == '"' || first == '\'' ? string() : word();
        if (at == start) {
            throw new BadSyntax(at, "expected a key");
        }
        int end = at;
        if (peek() != ':') {
            throw new BadSyntax(end - 1, "expected a colon after the key");
        }
        at++;
        return name;
    }

    private String string() {
        int start = at++;
        StringBuilder value = new StringBuilder();
        while (at < text.length() && text.charAt(at) >= ' ') {
            char next = text.charAt(at++);
            if (next == text.charAt(start)) {
                return value.toString();
            }
            value.append(next == '\\' ? escape() : next);
        }
        throw new BadSyntax(start, "this text is not closed on its line");
    }

    private char escape() {
        int known = at < text.length() ? ESCAPES.indexOf(text.charAt(at)) : -1;
        if (known >= 0) {
            at++;
            return ESCAPED.charAt(known);
        }
        if (!text.startsWith("u", at)
                || !text.substring(at, Math.min(text.length(), at + 5)).matches("u[0-9a-fA-F]{4}")) {
            throw new BadSyntax(at - 1, "a backslash is written as \\\\");
        }
        at += 5;
        return (char) Integer.parseInt(text.substring(at - 4, at), 16);
    }

    private String word() {
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",:[]{}/\"#".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private Node literal() {
        int start = at;
        String word = word();
        if (NUMBER.matcher(word).matches()) {
            return Node.of(numerals.parse(word));
        }
        return switch (word) {
            case "true" -> Node.of(true);
            case "false" -> Node.of(false);
            case "null" -> Node.NONE;
            default ->
                throw new BadSyntax(start, "expected a number such as 0.5, true, false, or text in double quotes");
        };
    }
}

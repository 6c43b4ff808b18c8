package dev.hazumi.editor.text;

import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Makes an outline of the events of SnakeYAML, the parser that the command line also uses. */
final class YamlParser {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\.[0-9]+|[0-9]+(\\.[0-9]*)?)([eE][-+]?[0-9]+)?");

    /** Values that aliases may add, so that aliases of aliases cannot multiply without end. */
    private static final int MOST_REPEATED = 1_000_000;

    private final String text;
    private final Numerals numerals;
    private final Parser parser;
    private final List<String> comments = new ArrayList<>();
    private final Map<String, Node> anchors = new HashMap<>();

    /** SnakeYAML counts code points; this is each one's offset. */
    private final int[] offsets;

    private int repeated;
    private int readTo;

    YamlParser(String text, Numerals numerals) {
        this.text = text;
        this.numerals = numerals;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.max(1024, text.length()))
                .build();
        parser = new ParserImpl(settings, new StreamReader(settings, text));
        offsets = new int[text.codePointCount(0, text.length()) + 1];
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = offsets[i - 1] + Character.charCount(text.codePointAt(offsets[i - 1]));
        }
    }

    Outline read() {
        try {
            parser.next();
            if (parser.next().getEventId() == Event.ID.StreamEnd) {
                throw new BadSyntax(0, "the scene is empty; {} is the least");
            }
            Span root = value(parser.next(), 0);
            parser.next();
            Event last = parser.next();
            if (last.getEventId() != Event.ID.StreamEnd) {
                throw new BadSyntax(offset(last.getStartMark()), "a second document starts here; a scene is one");
            }
            noteCommentsBefore(text.length());
            return new Outline(root, comments);
        } catch (MarkedYamlEngineException e) {
            throw new BadSyntax(offset(e.getProblemMark()), e.getProblem());
        } catch (YamlEngineException e) {
            throw new BadSyntax(readTo, String.valueOf(e.getMessage()));
        }
    }

    private Span value(Event event, int depth) {
        int start = offset(event.getStartMark());
        int end = offset(event.getEndMark());
        String anchor =
                ((NodeEvent) event).getAnchor().map(name -> name.getValue()).orElse("");
        if (event instanceof AliasEvent) {
            return Span.leaf(aliased(anchor, start, depth), start, end);
        }
        Span span;
        if (event instanceof ScalarEvent scalar) {
            noteCommentsBefore(start);
            readTo = end;
            span = Span.leaf(scalar(scalar), start, end);
        } else {
            span = collection((CollectionStartEvent) event, start, depth);
        }
        anchors.put(anchor, span.value());
        return span;
    }

    private Span collection(CollectionStartEvent opening, int start, int depth) {
        BadSyntax.checkDepth(depth, start);
        boolean isObject = opening instanceof MappingStartEvent;
        List<String> names = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        List<Span> children = new ArrayList<>();
        int end = start;
        Event event = parser.next();
        for (; !(event instanceof CollectionEndEvent); event = parser.next()) {
            int head = offset(event.getStartMark());
            if (isObject) {
                if (!(event instanceof ScalarEvent key)) {
                    throw new BadSyntax(head, "a key must be a plain name");
                }
                BadSyntax.checkNew(seen, key.getValue(), head);
                names.add(key.getValue());
                value(key, depth);
                event = parser.next();
            } else if (!opening.isFlow()) {
                head = Math.min(head, JsonParser.skipBlank(text, end, new ArrayList<>()));
            }
            Span child = value(event, depth + 1).headedAt(head);
            children.add(child);
            end = child.end();
        }
        end = opening.isFlow() ? offset(event.getEndMark()) : end;
        return Span.collection(isObject ? names : null, children, start, end, !opening.isFlow());
    }

    private Node aliased(String anchor, int offset, int depth) {
        Node value = anchors.get(anchor);
        if (value == null) {
            throw new BadSyntax(offset, "no anchor &" + anchor + " comes before this");
        }
        count(value, offset, depth);
        return value;
    }

    private void count(Node value, int offset, int depth) {
        if (++repeated > MOST_REPEATED) {
            throw new BadSyntax(offset, "its aliases repeat more than " + MOST_REPEATED + " values");
        }
        for (int i = 0; i < value.size(); i++) {
            BadSyntax.checkDepth(depth, offset);
            count(value.at(i), offset, depth + 1);
        }
    }

    /** By YAML 1.2's core schema. */
    private Node scalar(ScalarEvent scalar) {
        String word = scalar.getValue();
        if (!scalar.isPlain() || scalar.getTag().orElse("").endsWith(":str")) {
            return Node.of(word);
        }
        return switch (word) {
            case "true", "True", "TRUE" -> Node.of(true);
            case "false", "False", "FALSE" -> Node.of(false);
            case "", "~", "null", "Null", "NULL" -> Node.NONE;
            default -> NUMBER.matcher(word).matches() ? Node.of(numerals.parse(word)) : Node.of(word);
        };
    }

    /** Outside scalars, every # starts a comment. */
    private void noteCommentsBefore(int end) {
        for (int at = readTo; at < end; at++) {
            if (text.charAt(at) == '#') {
                comments.add(text.substring(at, Lines.end(text, at)).trim());
                at = Lines.end(text, at);
            }
        }
    }

    private int offset(Optional<Mark> mark) {
        return offsets[Math.min(offsets.length - 1, mark.map(Mark::getIndex).orElse(0))];
    }
}

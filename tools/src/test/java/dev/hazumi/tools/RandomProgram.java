package dev.hazumi.tools;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Writes JavaScript of the kind that TeaVM makes of Java, at random. Each function takes an int, a double, a boolean and
 * an object or null, and shows in {@code seen} what it did. A name that ends in § is a global of the compiled Java.
 */
final class RandomProgram {
    private static final String BOX = """
            const Box§=class{constructor(i,d){this.$i$slot0_Box_$=i;this.$d$slot1_Box_$=d;this.$b$slot2_Box_$=0;\
            this.$o$slot3_Box_$=null;this.$unread$slot4_Box_$=i;this.$same$slot5_Box_$=3}\
            $bump(i){this.$i$slot0_Box_$=this.$i$slot0_Box_$+i|0;return this.$i$slot0_Box_$}};
            let box§=new Box§(1,.5),cells§=new Int32Array(4),count§=0;
            const seen=[],see=value=>(seen.push(Object.is(value,-0)?"-0":""+value),seen.length%3);
            """;
    private static final List<String> TYPES = List.of("i", "d", "b", "o");

    private final Random random;
    private final List<String> labels = new ArrayList<>();
    private final List<String> results = new ArrayList<>();
    private String result = "";
    private int names;

    RandomProgram(long seed) {
        random = new Random(seed);
    }

    /** A script that assigns what was seen to {@code export$result}. */
    String write(int functions) {
        StringBuilder code = new StringBuilder(BOX);
        StringBuilder calls = new StringBuilder();
        for (int n = 0; n < functions; n++) {
            result = TYPES.get(random.nextInt(TYPES.size()));
            code.append("const f%d§=(i,d,b,o)=>{let i2=%d,d2=.25,b2=%d,o2=box§;%s return %s};\n"
                    .formatted(n, random.nextInt(3), random.nextInt(2), block(random.nextInt(4)), value(result, 2)));
            results.add(result);
            if (n % 4 == 3) {
                calls.append(
                        """
                        const run%1$d§=()=>{for(let k=0;k<6;k=k+1|0){let r=f%1$d§(k-2|0,k==3?NaN:k/2-1,k&1,k>2?box§:null);\
                        see(%2$s)}};run%1$d§();
                        """.formatted(n, result.equals("o") ? "r===null?0:1" : result.equals("b") ? "r?5:6" : "r"));
                results.replaceAll(type -> "");
            }
        }
        return code + calls.toString() + "export$result=[seen,box§.$i$slot0_Box_$,...cells§]";
    }

    private String block(int depth) {
        return IntStream.range(0, random.nextInt(4))
                .mapToObj(i -> statement(depth))
                .collect(joining());
    }

    private String statement(int depth) {
        String type = TYPES.get(random.nextInt(TYPES.size()));
        if (depth >= 0 && random.nextInt(4) == 0) {
            return temporary(depth);
        }
        return switch (random.nextInt(depth > 0 ? 14 : 6)) {
            case 0, 1, 2 -> place(type) + "=" + value(type, 2) + ";";
            case 3 -> "see(" + value(any("i", "d"), 2) + ");";
            case 4 -> any("box§.$unread$slot4_Box_$=", "d2+=", "box§.$d$slot1_Box_$*=") + value("i", 1) + ";";
            case 5 -> "if(" + test(1) + ")" + jump();
            case 6, 7 -> "if(%s){%s%s}".formatted(test(2), block(depth - 1), any("", jump()));
            case 8, 9 -> "if(%s){%s}else{%s}".formatted(test(2), block(depth - 1), block(depth - 1));
            case 10 -> labelled("%1$s:{%2$s}", depth, "break");
            case 11 -> labelled("%1$s:for(var %1$s=0;%1$s<3;%1$s++){%2$s}", depth, "break", "continue");
            case 12 -> labelled("var %1$s=0;%1$s:for(;;){if(%1$s>=2)break;%2$s%1$s=%1$s+1}", depth, "break");
            default ->
                "switch(%s){case 0:%sbreak;case 1:%sdefault:%s}".formatted(value("i", 1), block(0), block(0), block(0));
        };
    }

    /** A value that is kept for one later use, and that may change or depend on what comes between. */
    private String temporary(int depth) {
        String place = place("i");
        String kept = any(
                place,
                "(" + place + "=" + place + "+1|0)",
                "box§.$bump(1)",
                value("i", 2),
                "(!(" + value("d", 1) + "<1)?2:3)");
        String between = any("", place + "=" + place + "+2|0;", statement(depth - 1));
        String use = any(
                "see(%2$s*9+%1$s);",
                "see(%3$s?%1$s:%2$s);", "%2$s=%2$s^%1$s;", "for(var k%1$s=0;k%1$s<2;k%1$s++)see(%1$s+box§.$bump(1));");
        String name = "t" + names++;
        return "var " + name + "=" + kept + ";" + between + use.formatted(name, place, test(0));
    }

    private String labelled(String template, int depth, String... jumps) {
        String name = "l" + names++;
        List.of(jumps).forEach(jump -> labels.add(jump + " " + name + ";"));
        String body = block(depth - 1) + statement(depth - 1);
        labels.removeIf(jump -> jump.endsWith(" " + name + ";"));
        return template.formatted(name, body);
    }

    private String jump() {
        return labels.isEmpty() || random.nextInt(4) == 0
                ? "return " + value(result, random.nextInt(2)) + ";"
                : labels.get(random.nextInt(labels.size()));
    }

    private String place(String type) {
        String field = "box§.$%s$slot%d_Box_$".formatted(type, TYPES.indexOf(type));
        return any(type, type + "2", type + "2", field, type.equals("i") ? any("count§", "cells§[i&3]") : type);
    }

    private String value(String type, int depth) {
        int callee = results.lastIndexOf(type);
        int choice = random.nextInt(depth > 0 ? 9 : 3);
        int less = depth - 1;
        if (choice < 2) {
            return place(type);
        } else if (choice == 3) {
            return "(%s?%s:%s)".formatted(test(less), value(type, less), value(type, less));
        } else if (choice == 4) {
            return "(%s=%s)".formatted(place(type), value(type, less));
        } else if (choice == 5 && callee >= 0) {
            results.set(callee, any("", "", type));
            return "f%d§(%s,%s,%s,%s)"
                    .formatted(callee, value("i", less), value("d", 0), value("b", less), value("o", 0));
        }
        boolean leaf = choice == 2;
        return switch (type) {
            case "i" ->
                leaf
                        ? any("0", "1", "(-2)", "box§.$same$slot5_Box_$")
                        : any("(%s+%s|0)", "(%s-%s|0)", "(%s&%s)", "(box§.$bump(%s)^%s)", "(see(%s)>>>1|%s|0)")
                                .formatted(value("i", less), value("i", less));
            case "d" ->
                leaf
                        ? any("0", "1", "(-0)", ".1", "NaN", "(-1.5)", "6.283185307179586", ".19999999999999996")
                        : any("(%s+%s)", "(%s*%s)", "(%s-%s)", "(%s/%s)", "(%s+-%s)", "Math.max(%s,%s)")
                                .formatted(value("d", less), value(any("d", "d", "i"), less));
            case "b" -> leaf ? any("0", "1") : any("(" + test(less) + any("?1:0)", "?0:1)"), "(b|" + place("b") + ")");
            default -> leaf ? "null" : "new Box§(%s,%s)".formatted(value("i", less), value("d", 0));
        };
    }

    private String test(int depth) {
        String type = any("i", "d");
        return switch (random.nextInt(depth > 0 ? 8 : 5)) {
            case 0 -> value("b", depth);
            case 1 -> "(" + value("o", depth) + any("===null)", "!==null)");
            case 2 -> "(" + value(type, depth) + any("===0)", "!==0)");
            case 3, 4 -> "(" + value(type, depth) + any("<", "<=", ">", ">=", "==") + value(type, 0) + ")";
            case 5 -> "!" + test(depth - 1);
            default -> "(" + test(depth - 1) + any("&&", "||") + test(depth - 1) + ")";
        };
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}

package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.regex.Pattern;

/** Chooses, among ways to write the same thing, the one whose letters are commoner in a module. */
final class Spellings {
    private static final Pattern EXPONENT = Pattern.compile("(?<=\\d)E(?=-?\\d)");

    private Spellings() {}

    /** At the top level a constant stays one, since V8 compiles its value in. */
    static void apply(Node root) {
        Script.find(root, node -> node.isConst() && NodeUtil.getEnclosingFunction(node) != null)
                .forEach(declaration -> declaration.setToken(Token.LET));
        Script.find(root, node -> node.matchesName("Infinity"))
                .forEach(name -> name.replaceWith(Syntax.expression("1/0")));
    }

    /** Closure prints 1E6. The text stays as it is if a string or a name looks like that too. */
    static String withSmallExponents(String code) {
        String changed = EXPONENT.matcher(code).replaceAll("e");
        return Syntax.parse("changed.js", changed).isEquivalentTo(Syntax.parse("module.js", code)) ? changed : code;
    }
}

package dev.hazumi.tools;

import com.google.javascript.jscomp.CodePrinter;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.rhino.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** JavaScript text to and from Closure's syntax trees. */
final class Syntax {
    private static final CompilerOptions PRINTING = options();

    private Syntax() {}

    static CompilerOptions options() {
        CompilerOptions options = new CompilerOptions();
        options.setLanguageIn(CompilerOptions.LanguageMode.ECMASCRIPT_NEXT);
        options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
        options.setEmitUseStrict(false);
        options.setTrustedStrings(true);
        options.setLineLengthThreshold(Integer.MAX_VALUE);
        return options;
    }

    static Compiler compiler() {
        Compiler compiler = new Compiler();
        compiler.initOptions(options());
        return compiler;
    }

    static String resource(String name) throws IOException {
        try (InputStream text = Objects.requireNonNull(Syntax.class.getResourceAsStream(name))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static Node parse(String name, String source) {
        Compiler compiler = compiler();
        Node script = compiler.parse(SourceFile.fromCode(name, source));
        if (compiler.hasErrors()) {
            throw new IllegalArgumentException(compiler.getErrors().toString());
        }
        return script.hasChildren() && script.getFirstChild().isModuleBody() ? script.getFirstChild() : script;
    }

    static Node expression(String source) {
        return parse("expression.js", source).getFirstFirstChild().detach();
    }

    static String print(Node node) {
        return new CodePrinter.Builder(node).setCompilerOptions(PRINTING).build();
    }

    static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    static boolean calls(Node node, String function) {
        return node.isCall() && node.getFirstChild().matchesQualifiedName(function);
    }
}

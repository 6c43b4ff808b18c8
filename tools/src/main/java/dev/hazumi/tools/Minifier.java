package dev.hazumi.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.javascript.jscomp.AbstractCommandLineRunner;
import com.google.javascript.jscomp.BlackHoleErrorManager;
import com.google.javascript.jscomp.CheckLevel;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DependencyOptions;
import com.google.javascript.jscomp.DiagnosticGroups;
import com.google.javascript.jscomp.ModuleIdentifier;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.jscomp.PropertyRenamingPolicy;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.VariableRenamingPolicy;
import com.google.javascript.jscomp.WarningLevel;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Joins ES modules into one with Closure's advanced optimisations. Only the properties whose names start with $ are
 * renamed: those are Java's fields and methods. Hand-written code and calls into the host therefore need no care.
 */
final class Minifier {
    /** Closure would resolve import() itself, so that passes through it as a plain call to this name. */
    private static final String IMPORT = "IMPORT";

    /** Starts the variable that an export is handed to. */
    static final String EXPORT = "export$";

    private static final Pattern HOST_NAME = Pattern.compile("(?<![\\w$])[A-Za-z_][\\w$]*");
    private static final Pattern UNDEFINED_RUNTIME = Pattern.compile("\\$rt_\\w+(?![\\w$])");

    record Result(String code, String sourceMap) {}

    enum Names {
        /** As in the source, with line breaks. */
        READABLE,
        SHORT,
        /** Chosen by {@link Packer}. The source map does not apply. */
        PACKED
    }

    private Minifier() {}

    /** Takes the modules' text by file name. */
    static Result bundle(Map<String, String> modules, String entry, Names names, Edition edition) throws IOException {
        boolean readable = names == Names.READABLE;
        List<String> exports = exportedNames(entry, Objects.requireNonNull(modules.get(entry), entry + " is missing"));
        List<SourceFile> inputs = new ArrayList<>();
        modules.forEach((name, text) ->
                inputs.add(SourceFile.fromCode(name, text.replaceAll("(?<![\\w$.])import\\(", IMPORT + "("))));
        // Closure drops exports, so they are handed to variables that the result declares outside its sight.
        String handOver = exports.stream()
                .map(name -> EXPORT + name + "=entry." + name + ";")
                .collect(joining());
        inputs.add(SourceFile.fromCode("$root.js", "import * as entry from './" + entry + "';" + handOver));

        // The browser's own externs take long to read, and every name that the modules use is declared anyway.
        List<SourceFile> externs =
                new ArrayList<>(AbstractCommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.CUSTOM));
        externs.add(SourceFile.fromCode("host.js", externs(modules, exports)));
        Compiler compiler = new Compiler(new BlackHoleErrorManager());
        if (!compiler.compile(externs, inputs, options(names)).success) {
            throw new IllegalArgumentException(compiler.getErrors().toString());
        }
        ExactArithmetic.restoreOperators(compiler.getRoot().getLastChild());
        if (names != Names.PACKED) {
            Script.find(compiler.getRoot().getLastChild(), Node::isHook).forEach(Minifier::avoidBranch);
        }
        if (names == Names.SHORT) {
            FieldSlots.share(
                    compiler.getRoot().getLastChild(),
                    compiler.getResult().propertyMap.getNewNameToOriginalNameMap());
        }
        String code = compiler.toSource().replace(IMPORT + "(", "import(");
        if (!readable && UNDEFINED_RUNTIME.matcher(code).find()) {
            throw new IllegalArgumentException("Reflection and instanceof on arrays are not available in the browser: "
                    + UNDEFINED_RUNTIME
                            .matcher(code)
                            .results()
                            .map(MatchResult::group)
                            .distinct()
                            .toList());
        }
        if (names == Names.PACKED) {
            return new Result(Packer.pack(code, exports, edition.packingRounds), "");
        }
        StringBuilder sourceMap = new StringBuilder();
        compiler.getSourceMap().appendTo(sourceMap, entry);
        String module = code
                + exports.stream()
                        .map(name -> "var %2$s%1$s;export{%2$s%1$s as %1$s};".formatted(name, EXPORT))
                        .collect(joining("", "", "\n"));
        return new Result(module, sourceMap.toString());
    }

    /** {@code a < b ? 1 : 0} becomes {@code +(a < b)}, which V8 compiles without a branch. */
    private static void avoidBranch(Node choice) {
        Node test = choice.getFirstChild();
        if (Arithmetic.isOrdering(test)
                && Trees.numberOf(test.getNext()) == 1
                && choice.getLastChild().isEquivalentTo(IR.number(0))) {
            choice.replaceWith(Trees.make(Token.POS, test));
        }
    }

    private static CompilerOptions options(Names names) {
        boolean readable = names == Names.READABLE;
        CompilerOptions options = Syntax.options();
        CompilationLevel.ADVANCED_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setWarningLevel(DiagnosticGroups.UNDEFINED_VARIABLES, CheckLevel.OFF);
        options.setDependencyOptions(
                DependencyOptions.pruneForEntryPoints(List.of(ModuleIdentifier.forFile("$root.js"))));
        options.setRewritePolyfills(false);
        // Inlining makes the module larger once gzipped, and its huge functions take the JIT twice as long to warm up.
        options.setInlineFunctions(CompilerOptions.Reach.NONE);
        options.setDevirtualizeMethods(false);
        options.setPreventLibraryInjection(true);
        options.setOutputCharset(UTF_8);
        options.setSourceMapOutputPath("unwritten.map");
        options.setGeneratePseudoNames(readable);
        options.setPrettyPrint(readable);
        if (names == Names.PACKED) {
            options.setRenamingPolicy(VariableRenamingPolicy.LOCAL, PropertyRenamingPolicy.OFF);
        }
        return options;
    }

    private static String externs(Map<String, String> modules, List<String> exports) {
        Set<String> names = new TreeSet<>();
        modules.values().forEach(text -> HOST_NAME.matcher(text).results().forEach(word -> names.add(word.group())));
        return ExactArithmetic.EXTERNS
                + "function " + IMPORT + "(path) {} var host$;"
                + FieldSlots.externs()
                + names.stream().map(name -> "host$." + name + ";").collect(joining())
                + exports.stream().map(name -> "var export$" + name + ";").collect(joining());
    }

    private static List<String> exportedNames(String file, String source) {
        List<String> names = new ArrayList<>();
        NodeUtil.visitPreOrder(Syntax.parse(file, source), node -> {
            if (node.isExport()
                    && (node.getBooleanProp(Node.EXPORT_DEFAULT) || node.getBooleanProp(Node.EXPORT_ALL_FROM))) {
                throw new IllegalArgumentException(file + " must name each of its exports");
            } else if (node.isExportSpec()) {
                names.add(node.getLastChild().getString());
            } else if (node.isName() && isDeclaredByExport(node)) {
                names.add(node.getString());
            }
        });
        return names;
    }

    private static boolean isDeclaredByExport(Node name) {
        Node declaration = name.getParent();
        return name.getGrandparent() != null
                && name.getGrandparent().isExport()
                && (NodeUtil.isNameDeclaration(declaration) || name.isFirstChildOf(declaration));
    }
}

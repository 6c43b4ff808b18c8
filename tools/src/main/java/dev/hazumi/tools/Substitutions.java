package dev.hazumi.tools;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.jso.JSBody;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.TeaVM;

/** Has the host join strings and copy arrays, where TeaVM would bring in StringBuilder and reflection. */
final class Substitutions {
    /** The marks in a recipe of {@link StringConcatFactory}. */
    private static final String ARGUMENT = "\1";

    private static final String CONSTANT = "\2";

    private Substitutions() {}

    static void install(TeaVM vm) {
        MethodReference concatenation = new MethodReference(
                StringConcatFactory.class,
                "makeConcatWithConstants",
                MethodHandles.Lookup.class,
                String.class,
                MethodType.class,
                String.class,
                Object[].class,
                CallSite.class);
        vm.add(concatenation, Substitutions::concatenate);
        vm.add(Substitutions::copyArraysUnchecked);
    }

    private static ValueEmitter concatenate(DynamicCallSite site, ProgramEmitter code) {
        Iterator<RuntimeConstant> constants = site.getBootstrapArguments().iterator();
        Iterator<ValueEmitter> arguments = site.getArguments().iterator();
        ValueEmitter text = null;
        for (String part : constants.next().getString().split("(?=[\1\2])|(?<=[\1\2])", 0)) {
            ValueEmitter next = part.equals(ARGUMENT)
                    ? asText(code, arguments.next())
                    : code.constant(part.equals(CONSTANT) ? constants.next().getString() : part);
            text = text == null ? next : code.invoke(Host.class, "join", String.class, text, next);
        }
        boolean alone = site.getBootstrapArguments().getFirst().getString().equals(ARGUMENT);
        // A lone argument may be null, which has to become "null".
        return alone || text == null ? code.invoke(Host.class, "join", String.class, code.constant(""), text) : text;
    }

    private static ValueEmitter asText(ProgramEmitter code, ValueEmitter value) {
        if (value.getType().isObject(String.class)) {
            return value;
        }
        if (!(value.getType() instanceof ValueType.Primitive primitive)) {
            return code.invoke(String.class, "valueOf", String.class, value.cast(Object.class));
        }
        return switch (primitive.getKind()) {
            case BYTE, SHORT, INTEGER ->
                code.invoke(Host.class, "digits", String.class, code.var(value.getVariable(), int.class));
            case CHARACTER ->
                code.invoke(Host.class, "character", String.class, code.var(value.getVariable(), int.class));
            default -> code.invoke(String.class, "valueOf", String.class, value);
        };
    }

    /** Like every other array access in the browser, a copy goes without checks of bounds and types. */
    private static void copyArraysUnchecked(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(System.class.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getName().equals("arraycopy") || method.getName().equals("fastArraycopy")) {
                ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
                code.invoke(
                        System.class,
                        "doArrayCopy",
                        code.var(1, Object.class),
                        code.var(2, int.class),
                        code.var(3, Object.class),
                        code.var(4, int.class),
                        code.var(5, int.class));
                code.exit();
            }
        }
    }

    /** Leaves out each call that gives a key its help text, and so the text. */
    static void dropHelp(ClassHolder type, ClassHolderTransformerContext context) {
        for (InvokeInstruction call : calls(type)) {
            if (call.getMethod().toString().startsWith("dev.hazumi.core.scene.Key.help(L")) {
                AssignInstruction same = new AssignInstruction();
                same.setAssignee(call.getInstance());
                same.setReceiver(call.getReceiver());
                call.replace(same);
            }
        }
    }

    /** The runtime's own way to resize an array could not tell an empty one of doubles from one of objects. */
    static void resizeDoubles(ClassHolder type, ClassHolderTransformerContext context) {
        MethodReference copyOf = new MethodReference(Arrays.class, "copyOf", double[].class, int.class, double[].class);
        for (InvokeInstruction call : calls(type)) {
            if (call.getMethod().equals(copyOf)) {
                call.setMethod(new MethodReference(Host.class.getName(), copyOf.getDescriptor()));
            }
        }
    }

    private static List<InvokeInstruction> calls(ClassHolder type) {
        List<InvokeInstruction> calls = new ArrayList<>();
        for (MethodHolder method : type.getMethods()) {
            for (BasicBlock block :
                    method.hasProgram() ? method.getProgram().getBasicBlocks() : List.<BasicBlock>of()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof InvokeInstruction call) {
                        calls.add(call);
                    }
                }
            }
        }
        return calls;
    }

    /** Compiled into the module. */
    static final class Host {
        private Host() {}

        static String join(String first, String second) {
            return plus(first, second);
        }

        static String digits(int value) {
            return decimal(value);
        }

        static String character(int code) {
            return fromCharCode(code);
        }

        static double[] copyOf(double[] array, int length) {
            double[] copy = new double[length];
            for (int i = 0; i < length && i < array.length; i++) {
                copy[i] = array[i];
            }
            return copy;
        }

        @JSBody(
                params = {"first", "second"},
                script = "return '' + first + second;")
        private static native String plus(String first, String second);

        @JSBody(params = "value", script = "return '' + value;")
        private static native String decimal(int value);

        @JSBody(params = "code", script = "return String.fromCharCode(code);")
        private static native String fromCharCode(int code);
    }
}

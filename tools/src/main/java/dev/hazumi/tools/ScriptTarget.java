package dev.hazumi.tools;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.model.optimization.InliningFilter;
import org.teavm.model.optimization.InliningFilterFactory;
import org.teavm.model.optimization.UnusedVariableElimination;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.TeaVMTargetController;

/** TeaVM's JavaScript back end, with exact arithmetic and with arrays that have no wrapper object. */
// TeaVM finds its plug-ins' host by the interfaces that the class itself names.
final class ScriptTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    private static final int SMALL = 1 << 15;

    private final MethodReference add = function(ExactArithmetic.ADD, double.class, double.class, double.class);
    private final MethodReference multiply =
            function(ExactArithmetic.MULTIPLY, double.class, double.class, double.class);
    private final MethodReference cloneArray = function("$rt_cloneArray", Object.class, Object.class);

    private InliningFilter inlining = InliningFilter.DEFAULT;

    private final boolean compact;

    ScriptTarget(boolean compact) {
        this.compact = compact;
        setModuleType(JSModuleType.ES2015);
        setObfuscated(false);
        setMaxTopLevelNames(Integer.MAX_VALUE);
    }

    /** A method that exists only to be written as a call to the JavaScript function of its name. */
    private MethodReference function(String name, Class<?>... signature) {
        MethodReference method = new MethodReference(Object.class, name, signature);
        add(method, (context, called) -> {
            context.getWriter().append(name).append('(');
            for (int i = 0; i < context.argumentCount(); i++) {
                context.getWriter().append(i == 0 ? "" : ", ");
                context.writeExpr(context.getArgument(i), Precedence.ASSIGNMENT);
            }
            context.getWriter().append(')');
        });
        return method;
    }

    @Override
    public void setController(TeaVMTargetController controller) {
        super.setController(controller);
        inlining = new TinyMethods(controller.getUnprocessedClassSource());
    }

    @Override
    public InliningFilterFactory getInliningFilter() {
        return caller -> inlining;
    }

    /** Runs once methods are inlined and devirtualised, before each is optimised. */
    Runnable beforeMethod = () -> {};

    @Override
    public void beforeOptimizations(Program program, MethodReader method) {
        super.beforeOptimizations(program, method);
        beforeMethod.run();
    }

    @Override
    public void afterOptimizations(Program program, MethodReader method) {
        super.afterOptimizations(program, method);
        if (compact) {
            repeatComparisons(program, method);
            unwrapIntegers(program);
        }
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                rewrite(instruction);
            }
        }
    }

    /** Gives each branch a comparison of its own. One that several share is written as a call that gives -1, 0 or 1. */
    private static void repeatComparisons(Program program, MethodReader method) {
        Map<Variable, BinaryInstruction> comparisons = new HashMap<>();
        List<BranchingInstruction> branches = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof BinaryInstruction compare
                        && compare.getOperation().name().startsWith("COMPARE")) {
                    comparisons.put(compare.getReceiver(), compare);
                } else if (instruction instanceof BranchingInstruction branch) {
                    branches.add(branch);
                }
            }
        }
        for (BranchingInstruction branch : branches) {
            BinaryInstruction shared = comparisons.get(branch.getOperand());
            if (shared != null) {
                BinaryInstruction own = new BinaryInstruction(shared.getOperation(), shared.getOperandType());
                own.setFirstOperand(shared.getFirstOperand());
                own.setSecondOperand(shared.getSecondOperand());
                own.setReceiver(program.createVariable());
                branch.insertPrevious(own);
                branch.setOperand(own.getReceiver());
            }
        }
        new UnusedVariableElimination().optimize(method, program);
    }

    /**
     * Lets sums of ints, and their products with a small constant, go without the "| 0" that wraps them round. They
     * differ only past 2³¹, and then not in the bits that a shift, a mask or an int array takes. A large constant marks
     * a sum that is meant to wrap.
     */
    private void unwrapIntegers(Program program) {
        Map<Variable, Integer> constants = new HashMap<>();
        List<BinaryInstruction> operations = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof IntegerConstantInstruction constant) {
                    constants.put(constant.getReceiver(), constant.getConstant());
                } else if (instruction instanceof BinaryInstruction sum
                        && sum.getOperandType() == NumericOperandType.INT) {
                    operations.add(sum);
                }
            }
        }
        for (BinaryInstruction sum : operations) {
            int constant =
                    constants.getOrDefault(sum.getFirstOperand(), constants.getOrDefault(sum.getSecondOperand(), 0));
            BinaryOperation operation = sum.getOperation();
            if (operation == BinaryOperation.ADD && constants.getOrDefault(sum.getSecondOperand(), 1) == 0) {
                sum.replace(copy(sum.getReceiver(), sum.getFirstOperand()));
            } else if (Math.abs((long) constant) <= SMALL
                    && (operation == BinaryOperation.ADD
                            || operation == BinaryOperation.SUBTRACT
                            || (operation == BinaryOperation.MULTIPLY && constant > 0))) {
                BinaryInstruction plain = new BinaryInstruction(operation, NumericOperandType.DOUBLE);
                plain.setFirstOperand(sum.getFirstOperand());
                plain.setSecondOperand(sum.getSecondOperand());
                plain.setReceiver(sum.getReceiver());
                sum.replace(plain);
            }
        }
    }

    private void rewrite(Instruction instruction) {
        if (instruction instanceof BinaryInstruction sum && sum.getOperandType() == NumericOperandType.DOUBLE) {
            if (sum.getOperation() == BinaryOperation.ADD || sum.getOperation() == BinaryOperation.MULTIPLY) {
                MethodReference operator = sum.getOperation() == BinaryOperation.ADD ? add : multiply;
                sum.replace(call(operator, sum.getReceiver(), sum.getFirstOperand(), sum.getSecondOperand()));
            }
        } else if (instruction instanceof CloneArrayInstruction clone) {
            clone.replace(call(cloneArray, clone.getReceiver(), clone.getArray()));
        } else if (instruction instanceof UnwrapArrayInstruction unwrap) {
            unwrap.replace(copy(unwrap.getReceiver(), unwrap.getArray()));
        }
    }

    private static AssignInstruction copy(Variable result, Variable source) {
        AssignInstruction copy = new AssignInstruction();
        copy.setAssignee(source);
        copy.setReceiver(result);
        return copy;
    }

    private static InvokeInstruction call(MethodReference method, Variable result, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        call.setReceiver(result);
        return call;
    }

    @Override
    public void emit(ListableClassHolderSource classes, BuildTarget target, String outputName) {
        FieldSlots.tag(classes);
        super.emit(classes, target, outputName);
    }
}

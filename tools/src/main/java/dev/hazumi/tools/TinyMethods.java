package dev.hazumi.tools;

import org.teavm.model.BasicBlockReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.optimization.InliningFilter;

/**
 * Lets TeaVM inline only getters and their like. Left alone it folds every method that is called once into its caller,
 * so that a whole step becomes one function, which a browser compiles late and throws away at each new branch.
 */
record TinyMethods(ClassReaderSource classes) implements InliningFilter {
    private static final int MOST_INSTRUCTIONS = 8;

    @Override
    public boolean apply(MethodReference reference) {
        // The bundler finds these calls by name.
        if (reference.getClassName().startsWith("java.")
                || reference.getClassName().endsWith(".Key")
                || reference.getName().equals("<init>")) {
            return false;
        }
        MethodReader method = classes.resolve(reference);
        if (method == null || method.getProgram() == null) {
            return true;
        }
        int instructions = 0;
        for (BasicBlockReader block : method.getProgram().getBasicBlocks()) {
            instructions += block.instructionCount();
        }
        return instructions <= MOST_INSTRUCTIONS;
    }
}

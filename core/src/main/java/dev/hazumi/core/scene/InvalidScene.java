package dev.hazumi.core.scene;

/** A scene that cannot be played, with every mistake that was found. */
public final class InvalidScene extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem[] problems;

    public InvalidScene(Problem... problems) {
        this(problems, lines(problems));
    }

    /** With a message that says more than the problems do, such as where in a file they are. */
    public InvalidScene(Problem[] problems, String message) {
        super(message);
        this.problems = problems;
    }

    public InvalidScene(String path, String message) {
        this(new Problem[] {new Problem(path, message)}, Problem.line(path, message));
    }

    public Problem[] problems() {
        return problems.clone();
    }

    private static String lines(Problem[] problems) {
        String text = problems[0].line();
        for (int i = 1; i < problems.length; i++) {
            text = text + "\n" + problems[i].line();
        }
        return text;
    }
}

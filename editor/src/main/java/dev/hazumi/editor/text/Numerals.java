package dev.hazumi.editor.text;

/** Numbers to and from text, to the last bit. The browser does this itself, since TeaVM's own methods round. */
public interface Numerals {
    double parse(String decimal);

    /** The shortest text that reads back as this number. */
    String format(double number);
}

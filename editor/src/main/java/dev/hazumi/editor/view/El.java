package dev.hazumi.editor.view;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An element of the page. Nothing here parses markup, so whatever a scene says stays text. */
abstract class El implements JSObject {
    @JSFunctor
    interface Handler extends JSObject {
        void handle(UiEvent event);
    }

    @JSBody(params = "id", script = "return document.getElementById(id);")
    static native El id(String id);

    @JSBody(script = "return document.documentElement;")
    static native El root();

    @JSBody(script = "return window;")
    static native El window();

    @JSBody(script = "return document.activeElement;")
    static native El focused();

    /** A copy of the element in the template with this id. */
    @JSBody(
            params = "id",
            script = "return document.importNode(document.getElementById(id).content.firstElementChild, true);")
    static native El from(String id);

    @JSBody(
            params = {"tag", "name"},
            script = "var made = document.createElement(tag); if (name) made.className = name; return made;")
    static native El make(String tag, String name);

    @JSBody(params = "selector", script = "return this.querySelector(selector);")
    native El find(String selector);

    @JSBody(params = "selector", script = "return !!this.closest(selector);")
    native boolean isIn(String selector);

    @JSBody(params = "selector", script = "return !!this.querySelector(selector);")
    native boolean has(String selector);

    @JSBody(params = "index", script = "return this.children[index];")
    native El child(int index);

    @JSProperty("childElementCount")
    abstract int childCount();

    /** Appends a child and returns it. */
    @JSBody(params = "child", script = "return this.appendChild(child);")
    native El add(El child);

    /** Puts a copy of all that the template with this id holds before this element. */
    @JSBody(params = "id", script = "this.before(document.importNode(document.getElementById(id).content, true));")
    native void insertTemplate(String id);

    @JSMethod("replaceChildren")
    abstract void clear();

    abstract void remove();

    @JSBody(params = "text", script = "if (this.textContent !== text) this.textContent = text; return this;")
    native El text(String text);

    @JSProperty("textContent")
    abstract String text();

    @JSBody(
            params = {"name", "value"},
            script = "if (this.getAttribute(name) !== value) this.setAttribute(name, value); return this;")
    native El attr(String name, String value);

    @JSBody(params = "name", script = "return this.getAttribute(name) || '';")
    native String attr(String name);

    @JSBody(
            params = {"name", "on"},
            script = "this.toggleAttribute(name, !!on);")
    native void flag(String name, boolean on);

    @JSBody(params = "name", script = "return this.hasAttribute(name);")
    native boolean flag(String name);

    @JSBody(params = "shown", script = "this.toggleAttribute('hidden', !shown);")
    native void show(boolean shown);

    @JSBody(
            params = {"name", "value"},
            script = "this.style.setProperty(name, value);")
    native void style(String name, String value);

    @JSBody(
            params = {"name", "value"},
            script = "this.style.setProperty(name, value);")
    native void styleNumber(String name, double value);

    @JSBody(
            params = {"name", "value"},
            script = "if (this[name] !== value) this[name] = value;")
    native void setNumber(String name, double value);

    @JSBody(params = "name", script = "return +this[name];")
    native double number(String name);

    @JSProperty("value")
    abstract String value();

    @JSBody(params = "value", script = "if (this.value !== value) this.value = value;")
    native void setValue(String value);

    @JSProperty("checked")
    abstract boolean checked();

    @JSBody(params = "checked", script = "this.checked = !!checked;")
    native void check(boolean checked);

    @JSBody(script = "return this === document.activeElement;")
    native boolean hasFocus();

    /** One of left, top, right, bottom, width and height, in the viewport's px. */
    @JSBody(params = "side", script = "return this.getBoundingClientRect()[side];")
    native double box(String side);

    /** A length of its computed style, px. */
    @JSBody(params = "name", script = "return parseFloat(getComputedStyle(this)[name]);")
    native double computed(String name);

    @JSMethod("addEventListener")
    abstract void on(String type, Handler handler);

    @JSBody(params = "handler", script = "new ResizeObserver(handler).observe(this);")
    native void onResize(Handler handler);

    @JSBody(params = "block", script = "this.scrollIntoView({block: block});")
    native void reveal(String block);

    abstract String toDataURL();

    abstract void focus();

    abstract void click();

    abstract void select();

    abstract void showModal();

    abstract void close();

    abstract void setSelectionRange(int start, int end);

    abstract void setRangeText(String replacement);

    abstract void setPointerCapture(int pointer);

    @JSProperty("files")
    abstract JSObject files();
}

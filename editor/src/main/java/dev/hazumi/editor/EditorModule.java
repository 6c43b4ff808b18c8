package dev.hazumi.editor;

import dev.hazumi.editor.export.BrowserExports;
import dev.hazumi.editor.view.Browser;
import dev.hazumi.editor.view.Editor;
import dev.hazumi.editor.view.Natives;
import dev.hazumi.export.page.PageFiles;
import dev.hazumi.web.Json;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What studio.js calls. */
public final class EditorModule {
    /** Gives the text of one of the files that exports are made from. */
    @JSFunctor
    public interface Reader extends JSObject {
        String read(String name);
    }

    private EditorModule() {}

    /** Makes a file without a server, and reports its progress from 0 to 1. */
    @JSExport
    public static byte[] exportHere(JSObject request, Reader reader, Browser.OnNumber progress) {
        PageFiles.readFrom(name -> reader.read(name));

        return BrowserExports.export(Json.read(request), (done, total) -> progress.accept((double) done / total));
    }

    /** Starts the page, with what the server or the static site has to tell it. */
    @JSExport
    public static void startEditor(Browser browser, Natives.Copier copier, JSObject start) {
        new Editor(browser, copier, Json.read(start)).wake();
    }
}

package dev.hazumi.e2e.harness;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A page in a profile of its own, with a record of what went wrong in it and what it fetched. */
public final class Tab {
    private final Page page;
    private final List<String> errors = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();

    Tab(BrowserContext context) {
        page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        page.onRequest(request -> requests.add(request.url()));
    }

    public Page page() {
        return page;
    }

    /** Opens a file from disk. */
    public Page open(Path file) {
        return open(file.toUri().toString());
    }

    public Page open(String url) {
        page.navigate(url);
        return page;
    }

    /** Uncaught exceptions and errors on the console, so far. */
    public List<String> errors() {
        return settled(errors);
    }

    /** The address of every request so far, the page's own first. */
    public List<String> requests() {
        return settled(requests);
    }

    /** Playwright delivers events only during a call, so one is made. */
    private List<String> settled(List<String> events) {
        if (!page.isClosed()) {
            page.evaluate("0");
        }
        return List.copyOf(events);
    }
}

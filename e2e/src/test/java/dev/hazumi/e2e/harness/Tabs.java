package dev.hazumi.e2e.harness;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import java.util.ArrayList;
import java.util.List;

/** Opens tabs with settings of their own, such as touch or reduced motion. They are closed after the test. */
public final class Tabs implements AutoCloseable {
    private final Browser browser;
    private final List<BrowserContext> contexts = new ArrayList<>();

    Tabs(Browser browser) {
        this.browser = browser;
    }

    public Tab open() {
        return open(new Browser.NewContextOptions());
    }

    public Tab open(Browser.NewContextOptions options) {
        BrowserContext context = browser.newContext(options);
        contexts.add(context);
        return new Tab(context);
    }

    @Override
    public void close() {
        contexts.forEach(BrowserContext::close);
    }
}

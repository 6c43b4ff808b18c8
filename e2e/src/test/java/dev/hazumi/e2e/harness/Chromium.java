package dev.hazumi.e2e.harness;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives a test's {@link Tab} or {@link Tabs} parameter from the one Chromium that all tests share. That is the program
 * named by HAZUMI_CHROMIUM, or else the one on the PATH.
 */
public final class Chromium implements ParameterResolver {
    private static final Namespace NAMESPACE = Namespace.create(Chromium.class);

    private record Running(Playwright playwright, Browser browser) implements AutoCloseable {
        @Override
        public void close() {
            playwright.close();
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return List.of(Tab.class, Tabs.class).contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Running running =
                context.getRoot().getStore(NAMESPACE).getOrComputeIfAbsent("browser", key -> launch(), Running.class);
        Tabs tabs = context.getStore(NAMESPACE)
                .getOrComputeIfAbsent(context.getUniqueId(), key -> new Tabs(running.browser()), Tabs.class);
        return parameter.getParameter().getType() == Tabs.class ? tabs : tabs.open();
    }

    private static Running launch() {
        String setting = System.getenv("HAZUMI_CHROMIUM");
        Path program = setting == null
                ? Project.program("chromium", "chromium-browser", "google-chrome")
                : Project.program(setting);
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setExecutablePath(program)
                .setArgs(List.of(
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-quic"));
        return new Running(playwright, playwright.chromium().launch(options));
    }
}

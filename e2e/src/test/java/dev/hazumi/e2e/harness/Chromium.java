package dev.hazumi.e2e.harness;

import com.microsoft.playwright.Browser;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives a test's {@link Tab} or {@link Tabs} parameter from the one Chromium that all tests share. */
public final class Chromium implements ParameterResolver {
    private static final Namespace NAMESPACE = Namespace.create(Chromium.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return List.of(Tab.class, Tabs.class).contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Store shared = context.getRoot().getStore(NAMESPACE);
        SystemChromium chromium = shared.computeIfAbsent("driver", _ -> new SystemChromium(), SystemChromium.class);
        Browser browser = shared.computeIfAbsent("browser", _ -> chromium.launchLean(), Browser.class);
        Tabs tabs =
                context.getStore(NAMESPACE).computeIfAbsent(context.getUniqueId(), _ -> new Tabs(browser), Tabs.class);
        return parameter.getParameter().getType() == Tabs.class ? tabs : tabs.open();
    }
}

/** The hazumi command. */
module dev.hazumi.cli {
    requires static org.jspecify;
    requires dev.hazumi.desktop;
    requires dev.hazumi.export;
    requires dev.hazumi.studio;
    requires info.picocli;
    requires tools.jackson.core;

    opens dev.hazumi.cli to
            info.picocli;
}

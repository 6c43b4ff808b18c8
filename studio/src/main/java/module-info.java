/** The studio's server, and its page as a static site. */
@SuppressWarnings({"module", "exports"}) // It is internal to the command, which is built later.
module dev.hazumi.studio {
    requires static org.jspecify;
    requires dev.hazumi.export;
    requires jdk.httpserver;
    requires org.snakeyaml.engine;

    exports dev.hazumi.studio to
            dev.hazumi.cli;
}

/** Small programs. As a module, they can reach nothing but the public API. */
module dev.hazumi.examples {
    requires dev.hazumi.desktop;
    requires dev.hazumi.export;
}

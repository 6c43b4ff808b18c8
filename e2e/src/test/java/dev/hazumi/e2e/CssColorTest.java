package dev.hazumi.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Holds the JVM's reading of colours against Chromium's. */
@ExtendWith(Chromium.class)
class CssColorTest {
    /** Each colour as "r g b a" from 0 to 255, or "" where it is none. A canvas clips it to sRGB. */
    private static final String RESOLVE = """
            ([colors, dark]) => {
              const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
              const probe = document.body.appendChild(document.createElement('p'));
              document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
              return colors.map((color) => {
                if (!CSS.supports('color', color)) return '';
                probe.style.color = color;
                const [, opaque, alpha] = getComputedStyle(probe).color
                  .replace(/^rgba\\((.*),/, 'rgb($1 /').match(/^(.*?)(?: \\/ (.*))?\\)$/);
                pen.fillStyle = opaque + ')';
                pen.fillRect(0, 0, 1, 1);
                return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3), Math.round(255 * (alpha ?? 1)) || 0].join(' ');
              });
            }""";

    private static final String WRITTEN = """
            #F00 | #f008 | #AbCdEf | #12345678 | #ff | #fffff | #ggg | ff0000 | TOMATO |  red  | redd | red blue
            RGB(255, 0, 0) | rgba(0,0,255,.5) | rgb(50%,20%,0%) | rgb(50%,20,0) | rgb(50% 20 0) | rgb(1 2 3 / 40%)
            rgb(1,2) | rgb(1 2 3 4) | rgb(1,2,3,) | rgb(1, 2 3) | rgb(300 -5 1e2) | rgb(none 9 9) | rgb(none,9,9)
            rgb(1px 2 3) | rgb(+1.5e+1 .5 3.) | rgb (1 2 3) | rgb(1 2 3 / none) | rgb(1 2 3 / 7) | rgb(1deg 2 3)
            hsl(120deg 50% 50%) | HSLA(.5TURN,100%,40%,.3) | hsl(2rad 50 50) | hsl(100grad,50,50) | hsl(-30 80% 60%)
            hsl(10% 50% 50%) | hsl(10,150%,50%) | hsl(10 -20% 50%) | hwb(90 70% 70%) | hwb(90,10%,10%)
            lab(50% 40% -30%) | lab(120 0 0) | lch(60 -5 20) | oklab(60% 25% -.1) | oklch(70% 40% 1turn / .2)
            oklch(.7,.1,20) | color(srgb 50% 0 1) | color(xyz-d65 .2 .3 .4) | color(hsl 1 2 3) | color(srgb 1 0)
            srgb(1 0 0) | color(DISPLAY-P3 1 0 0) | light-dark(#123, rgb(200 100 0)) | light-dark(red)
            var(--brand, teal) | VAR(--a, var(--b, #123456)) | var(--brand) | var(--色, red) | var(brand)
            rgb(var(--rgb, 10 20 30) / .5) | hsl(var(--primary)) | light-dark(var(--a, red), var(--b, blue))
            color-mix(red, blue) | color-mix(in srgb, red 20%, blue 20%) | color-mix(in srgb, 30% red, transparent)
            color-mix(in oklch, white, blue) | color-mix(in hsl longer hue, red, lime) | color-mix(in lch, gray, red)
            color-mix(in srgb longer hue, red, blue) | color-mix(in srgb, red 120%, blue) | color-mix(in srgb, red)x
            color-mix(in srgb, currentcolor 40%, red) | color-mix(in hsl, hsl(none 50% 50%), hsl(200 80% 40%))
            color-mix(in oklch, hsl(none 50% 50%), blue) | color-mix(in srgb, red calc(10% * 3), blue)
            rgb(from tomato b g r) | rgb(from #1238 r g b) | hsl(from teal calc(h + 180) s l / calc(alpha / 2))
            oklch(from gold calc(l - .2) c h) | color(from red xyz x calc(y * 2) z) | rgb(from red h s l)
            lch(from navy clamp(12, (60 - l) * 1000, 100) 0 0 / 1) | lch(from gold clamp(12, (60 - l) * infinity, 100) 0 0)
            rgb(calc(1 + 2 * 30) min(9, 99) max(1%, 50%)) | rgb(calc(1+2) 0 0) | rgb(calc(1 + 2%) 0 0) | rgb(pi 0 0)
            rgb(round(77, 10) mod(-30, 100) calc(pow(2, 5) + sqrt(16) * abs(-3) * sign(4))) | rgb((1) 2 3)
            hsl(calc(.25turn + 10deg) 90% calc(50% * sin(60deg) / cos(.3))) | contrast-color(gold) | contrast-color(navy)
            """;

    private static final List<String> SPACES = List.of(
            "srgb srgb-linear display-p3 display-p3-linear a98-rgb prophoto-rgb rec2020 xyz xyz-d50".split(" "));

    private final Random random = new Random(1);

    @Test
    void everyNameAndEveryWayOfWritingAColourReadsAsInChromium(Tab tab) {
        List<String> colors = new ArrayList<>(List.of(WRITTEN.split(" \\| |\n")));
        colors.addAll(List.of(CssColor.names()));
        // These follow the desktop's own settings.
        colors.removeIf(name -> name.matches("accentcolor.*|highlight.*|selecteditem.*"));
        assertThat(differences(tab, colors, false)).isEmpty();
        assertThat(differences(tab, colors, true)).isEmpty();
    }

    @Test
    void randomColoursAndMixesInEverySpaceReadAsInChromium(Tab tab) {
        List<String> colors = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            String way = pick(List.of("shorter", "longer", "increasing", "decreasing"));
            String space = pick(List.of(
                    pick(SPACES), "lab", "oklab", pick(List.of("hsl", "hwb", "lch", "oklch")) + " " + way + " hue"));
            colors.add(anyColor());
            colors.add("color-mix(in %s, %s %d%%, %s)".formatted(space, hex(), random.nextInt(100), hex()));
        }
        assertThat(differences(tab, colors, false)).isEmpty();
    }

    private String anyColor() {
        String form = pick(List.of(
                "hsl(%4$.1f %1$.1f%% %2$.1f%%)",
                "hwb(%4$.1f %1$.1f%% %2$.1f%%)",
                "lab(%1$.1f %2$.1f -%3$.1f)",
                "lch(%1$.1f %2$.1f %4$.1f)",
                "oklab(%1$.1f%% -%2$.1f%% %3$.1f%%)",
                "oklch(%1$.1f%% %2$.1f%% %4$.1f)",
                "color(" + pick(SPACES) + " %1$.1f%% %2$.1f%% %3$.1f%%)"));
        return String.format(
                Locale.ROOT,
                form,
                random.nextDouble(100),
                random.nextDouble(70),
                random.nextDouble(70),
                random.nextDouble(360));
    }

    private String hex() {
        return "#%06x%02x".formatted(random.nextInt(1 << 24), 64 + random.nextInt(192));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> differences(Tab tab, List<String> colors, boolean dark) {
        List<?> answers = (List<?>) tab.page().evaluate(RESOLVE, List.of(colors, dark));
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < colors.size(); i++) {
            String color = colors.get(i);
            String expected = String.valueOf(answers.get(i));
            boolean valid = CssColor.isValid(color);
            int rgba = valid ? Integer.rotateLeft(CssColor.argb(color, dark), 8) : 0;
            if (valid == expected.isEmpty() || (valid && !isNear(rgba, expected.split(" ", -1)))) {
                differences.add("%s: Chromium [%s], here %s%n"
                        .formatted(color, expected, valid ? "#%08x".formatted(rgba) : "invalid"));
            }
        }
        return differences;
    }

    /** Chromium works in floats, and with matrices of fewer digits. */
    private static boolean isNear(int rgba, String[] levels) {
        for (int i = 0; i < 4; i++) {
            if (Math.abs((rgba >>> (24 - 8 * i) & 255) - Integer.parseInt(levels[i])) > 1) {
                return false;
            }
        }
        return true;
    }
}

package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SmallModule;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrailTest {
    @Test
    void aTrailLiesWhereItsBallHasJustBeenAndFadesTowardsItsEnd() {
        Player player =
                Run.player("{balls: [{position: [20, 100], velocity: [200, 0]}], look: {trail: {seconds: 0.5}}}");
        player.seek(1);
        List<Item> discs = Items.of(player.frame(), Item.TRAIL);
        assertThat(discs).allMatch(disc -> disc.y == 100 && disc.x > 120 && disc.x < 220 && disc.opacity > 0);
        assertThat(discs.get(discs.size() - 1).x).isLessThan(130);
        assertThat(discs.stream().map(disc -> -disc.opacity).toList()).isSorted();
    }

    @Test
    void aTrailOfFewLongDiscsDoesNotReachAheadOfItsBall() {
        Player player = Run.player("""
                {size: [1280, 720], look: {trail: {seconds: 1}},
                 balls: [{position: [20, 100], velocity: [400, 0]}, {count: 999, delay: 99, interval: 1, emit: true}]}""");
        player.seek(2);
        assertThat(Items.of(player.frame(), Item.TRAIL))
                .filteredOn(disc -> disc.opacity > 0)
                .isNotEmpty()
                .allMatch(disc -> disc.x + Math.max(disc.scaleX, disc.scaleY) <= 820 + 12);
    }

    @Test
    void aSceneWithTrailsComesToRestWithoutThem() {
        Player player = Run.player("{gravity: [0, 900], balls: [{restitution: 0.3}], look: {trail: {seconds: 2}}}");
        for (int frame = 0; frame < 1000 && player.needsFrames(); frame++) {
            player.advance(0.016);
        }
        assertThat(player.needsFrames()).isFalse();
        assertThat(Items.of(player.frame(), Item.TRAIL)).allMatch(disc -> disc.opacity == 0);
    }

    @Test
    void aBallThatIsSentInAgainLeavesNoTrailOnTheWayThere() {
        Player player = Run.player("""
                {balls: [{position: [20, 100], velocity: [200, 0], interval: 1, emit: {repeat: true}}], look: {trail: true}}""");
        player.seek(1.06);
        assertThat(Items.of(player.frame(), Item.TRAIL)).allMatch(disc -> disc.x < 40);
    }

    @Test
    void aLoaderHasTrailsAndShadowsButNoTrailWhereNothingMayMove() {
        Player player = Run.player("{loader: true, look: {trail: true, shadow: 'floor'}}");
        player.seek(0.2);
        assertThat(Items.of(player.frame(), Item.TRAIL)).anyMatch(disc -> disc.opacity > 0);
        assertThat(Items.of(player.frame(), Item.SHADOW)).hasSize(5).allMatch(shadow -> shadow.opacity > 0);
        player.setReducedMotion(true);
        assertThat(Items.of(player.frame(), Item.TRAIL)).allMatch(disc -> disc.opacity == 0);
        assertThat(SmallModule.serves(
                        Run.scene("{loader: true, look: {shadow: 'floor'}}").root()))
                .isFalse();
    }
}

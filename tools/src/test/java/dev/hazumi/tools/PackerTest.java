package dev.hazumi.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackerTest {
    private static final String COUNTER = "const state={$count:0},next=()=>{state.$count+=1;return state.$count};";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const back=(p,q)=>[q,p];export$result=back(next(),next())",
                "const twice=p=>[p,p];export$result=twice(next())",
                "const late=p=>[next(),p];export$result=late(state.$count)",
                "const maybe=(p,q)=>p&&q;export$result=[maybe(0,next()),next()]",
                "const first=(p,q)=>p;export$result=[first(1,next()),next()]",
                "const on=(p,q)=>Math.max(p,q),up=(p,q)=>on(p,q);export$result=[up(1,2),up(4,3),on(5,6)]",
                "const take=(p,q$var)=>{q$var=p.$count;p.$count=q$var+1;return q$var};export$result=[take(state),take(state)]",
                "const sum=(p,q$var,r$var)=>{for(r$var=0;;){q$var=next();if(q$var>p)break;r$var+=q$var}return r$var};export$result=sum(4)",
                "const sum=(p,q,r)=>p+(q+r);export$result=sum(.1,.2,.3)",
                "class Top{constructor(){this.$p$slot0_Top_$=1}}class Low extends Top{constructor(){super();"
                        + "this.$q$slot1_Top_Low_$=2}}export$result=Object.values(new Low)",
                "const read=({$count:p,signal})=>{let q=()=>[p,signal];return q()};export$result=read({$count:2,signal:3})",
                "export$result=[Object.keys({'$schema':1,a:2}),Object.values({a:1,$b:2})]"
            })
    void aPackedModuleGivesWhatItGaveBefore(String program) throws Exception {
        String code = COUNTER + program;
        String before = "let export$result;" + code + ";export{export$result as result}";

        assertThat(resultOf(Packer.pack(code, List.of("result")))).isEqualTo(resultOf(before));
    }

    @Test
    void likeFunctionsGetLikeNamesWhateverOrderTheirVariablesCameIn() {
        String packed = Packer.pack(
                "const one=(p,q$var,r$var)=>{q$var=p.length;for(r$var=0;r$var<q$var;r$var++)alert(r$var)},"
                        + "two=(p,q$var,r$var)=>{r$var=p.length;for(q$var=0;q$var<r$var;q$var++)alert(q$var)};"
                        + "export$result=[one,two]",
                List.of("result"));

        assertThat(packed).containsPattern("=(\\(a,b[^}]+}),\\w+=\\1");
    }

    private static String resultOf(String module) throws IOException, InterruptedException {
        Process node = new ProcessBuilder("node", "--input-type=module")
                .redirectErrorStream(true)
                .start();
        String print = module.replaceFirst(";export\\{(\\S+) as result}", ";console.log(JSON.stringify($1))");
        try (var input = node.getOutputStream()) {
            input.write(print.getBytes(UTF_8));
        }
        String output = new String(node.getInputStream().readAllBytes(), UTF_8);
        assertThat(node.waitFor()).as(output).isZero();
        assertThat(output).isNotBlank();
        return output;
    }
}

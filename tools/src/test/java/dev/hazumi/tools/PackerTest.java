package dev.hazumi.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackerTest {
    private static final String COUNTER = """
            const State§=class{constructor(){this.$n$slot0_State_$=0}},state§=new State§,\
            next§=()=>{state§.$n$slot0_State_$+=1;return state§.$n$slot0_State_$};""";

    /** Each is run as the body of a function of the compiled Java, whose globals end in §. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "back§=(p,q)=>[q,p] # return back§(next§(),next§())",
                "twice§=p=>[p,p] # return twice§(next§())",
                "late§=p=>[next§(),p] # return late§(state§.$n$slot0_State_$)",
                "maybe§=(p,q)=>p&&q # return[maybe§(0,next§()),next§()]",
                "first§=(p,q)=>p # return[first§(1,next§()),next§()]",
                "sum§=(p,q,r)=>p+(q+r) # return[sum§(.1,.2,.3),sum§(next§(),1e-16,1e-16)]",
                "join§=(p,q)=>'a'.length+p+(''+q)+'' # return[join§(1,2),next§()+(''+next§())+'a'+'b']",
                "less§=(p,q)=>!(p<q)?1:0 # return[less§(0/0,1),less§(next§(),2)]",
                "absent§=p=>p===null?1:0 # return[absent§(''),absent§(null),absent§(state§)]",
                "zero§=p=>1/(p+0)>0 # return[zero§(-0),zero§(next§())]",
                "unset§=p=>{let q;if(p)q=1;return q} # return[unset§(1),unset§(0)]",
                "take§=p=>{let q=p.$n$slot0_State_$;p.$n$slot0_State_$=q+1;return q} # return[take§(state§),take§(state§)]",
                "$rt_compare§=(p,q)=>p<q?-1:p>q?1:0 # let p=next§(),q=$rt_compare§(p,4);return q<0?p:q?1:2",
                "step§=p=>{let q=p+1;p=next§();return[q,p,q]} # return[step§(5),step§(next§())]",
                "fresh§=()=>[] # let p=fresh§(),q=[];for(let i=0;i<2;i++){p.push(i);q.push(p)}return q",
                "find§=p=>{for(let i=0;i<5;i++)if(next§()>p)return i;return-1} # return[next§(),find§(3),next§()]"
            })
    void compiledJavaGivesWhatItGaveBefore(String function, String body) throws Exception {
        assertUnchanged(COUNTER + "const " + function + ",main§=()=>{" + body + "};export$result=main§()");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aRandomProgramGivesWhatItGaveBefore(long seed) throws Exception {
        assertUnchanged(new RandomProgram(seed).write(120));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Top{constructor(){this.$p$slot0_Top_$=1}}class Low extends Top{constructor(){super();"
                        + "this.$q$slot1_Top_Low_$=2}}export$result=Object.values(new Low)",
                "const outer=(p,q)=>{const r=s=>t=>[p,s,t],u=s=>{for(const t of[1])s+=t;return s};return[r(q)(3),u(q)]};export$result=outer(1,2)",
                "const seen=[];for(const p of[1,2]){const q=p+1;seen.push((r=>p+q+r)(3))}export$result=seen",
                "const read=({$count:p,signal})=>{let q=()=>[p,signal];return q()};export$result=read({$count:2,signal:3})",
                "export$result=[Object.keys({'$schema':1,a:2}),Object.values({a:1,$b:2})]"
            })
    void handWrittenCodeGivesWhatItGaveBefore(String program) throws Exception {
        assertUnchanged(program);
    }

    @Test
    void aValueIsStillDeclaredAfterThoseThatItsFunctionsRead() throws Exception {
        StringBuilder values = new StringBuilder("v0§=[1]");
        StringBuilder functions = new StringBuilder("const unused§=0");
        for (int i = 1; i < 30; i++) {
            functions.append(",f%d§=()=>{for(let k=0;k<2;k++)if(k)return[v%d§[0]+k]}".formatted(i, i - 1));
            values.append(",v%d§=f%1$d§(),w%1$d§=['%s']".formatted(i, "ab".repeat(i % 4)));
        }
        assertUnchanged(functions + ";let " + values + ";export$result=[v29§,w1§,w29§]");
    }

    @Test
    void likeFunctionsGetLikeNamesWhateverOrderTheirVariablesCameIn() {
        String packed = pack("const one§=p=>{let q=p.length,r;for(r=0;r<q;r++)alert(r)},"
                + "two§=p=>{let q,r=p.length;for(q=0;r>q;q++)alert(q)};export$result=[one§,two§]");

        assertThat(packed).containsPattern("=(\\(a,b[^}]+}),\\w+=\\1");
    }

    @Test
    void aBooleanThatIsOnlyTestedStaysAConditionAndItsFunctionIsInlined() {
        String packed = pack("const less§=(p,q)=>p<q?1:0,main§=p=>less§(p,2)?'y':'n';export$result=main§");

        assertThat(packed).containsPattern("=a=>(a<2|2>a)\\?\"y\":\"n\"");
    }

    @Test
    void anIndexIsWrittenOutEachTimeRatherThanKept() {
        String packed = pack("const bump§=(p,i)=>{let at=i+2;alert(p[at]);return p[at]};export$result=bump§");

        assertThat(packed).containsPattern("=\\(a,b\\)=>\\(alert\\(a\\[(b\\+2|2\\+b)]");
    }

    @Test
    void aLoopWithManyVariablesDoesNotKeepThemInParameters() {
        String packed = pack("const sum§=p=>{let i,q,r,s,t;for(i=0;i<p;i++){q=alert(i);r=alert(q);s=alert(r);"
                + "t=alert(s);alert(q,r,s,t,t)}};export$result=sum§");

        assertThat(packed).containsPattern("=a=>\\{let b,c,d,e,f");
    }

    private static String pack(String code) {
        return Packer.pack(code.replace("§", Program.JAVA), List.of("result"), 200);
    }

    private static void assertUnchanged(String code) throws IOException, InterruptedException {
        String before = "let export$result;" + code.replace("§", Program.JAVA) + ";export{export$result as result}";

        assertThat(resultOf(pack(code))).isEqualTo(resultOf(before));
    }

    private static String resultOf(String module) throws IOException, InterruptedException {
        Process node = new ProcessBuilder("node", "--input-type=module")
                .redirectErrorStream(true)
                .start();
        String print = module.replaceFirst(";?export\\{(\\S+) as result}", ";console.log(JSON.stringify($1))");
        try (var input = node.getOutputStream()) {
            input.write(print.getBytes(UTF_8));
        }
        String output = new String(node.getInputStream().readAllBytes(), UTF_8);
        assertThat(node.waitFor()).as(output).isZero();
        assertThat(output).isNotBlank();
        return output;
    }
}

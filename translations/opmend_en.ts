<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
  <context>
    <name>opmend::CauseCard</name>
    <message numerus="yes">
      <source>%n consequence(s)</source>
      <translation>
        <numerusform>%n consequence</numerusform>
        <numerusform>%n consequences</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n finding(s)</source>
      <translation>
        <numerusform>%n finding</numerusform>
        <numerusform>%n findings</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It explains %n finding(s).</source>
      <translation>
        <numerusform>It explains %n finding.</numerusform>
        <numerusform>It explains %n findings.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::CommandController</name>
    <message numerus="yes">
      <source>Wrote %n part(s) to %1. The first ends at %2.</source>
      <translation>
        <numerusform>Wrote %n part to %1. The first ends at %2.</numerusform>
        <numerusform>Wrote %n parts to %1. The first ends at %2.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::ConfigPanel</name>
    <message numerus="yes">
      <source>%n problem(s)</source>
      <translation>
        <numerusform>%n problem</numerusform>
        <numerusform>%n problems</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::ConstantsModel</name>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n node</numerusform>
        <numerusform>%n nodes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::Description</name>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n node</numerusform>
        <numerusform>%n nodes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::EditController</name>
    <message numerus="yes">
      <source>Copied %n node(s).</source>
      <translation>
        <numerusform>Copied %n node.</numerusform>
        <numerusform>Copied %n nodes.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::HandoverDialog</name>
    <message numerus="yes">
      <source>Chosen: %n sample(s).</source>
      <translation>
        <numerusform>Chosen: %n sample.</numerusform>
        <numerusform>Chosen: %n samples.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::ImageSpecEditor</name>
    <message numerus="yes">
      <source>%n sample(s). The first is %1, from %2 to %3.</source>
      <translation>
        <numerusform>%n sample. The first is %1, from %2 to %3.</numerusform>
        <numerusform>%n samples. The first is %1, from %2 to %3.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::NodeDialog</name>
    <message numerus="yes">
      <source>Edit %n Node(s)</source>
      <translation>
        <numerusform>Edit %n Node</numerusform>
        <numerusform>Edit %n Nodes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::OutlineModel</name>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n node</numerusform>
        <numerusform>%n nodes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::Phrase</name>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n node</numerusform>
        <numerusform>%n nodes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Paste %n node(s)</source>
      <translation>
        <numerusform>Paste %n node</numerusform>
        <numerusform>Paste %n nodes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::ProblemsPanel</name>
    <message numerus="yes">
      <source>The Findings panel has %n more.</source>
      <translation>
        <numerusform>The Findings panel has %n more.</numerusform>
        <numerusform>The Findings panel has %n more.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::SplitDialog</name>
    <message numerus="yes">
      <source>%n tensor(s) would pass between the parts. They are verified in a chain before they are written.</source>
      <translation>
        <numerusform>%n tensor would pass between the parts. They are verified in a chain before they are written.</numerusform>
        <numerusform>%n tensors would pass between the parts. They are verified in a chain before they are written.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The device would get %n node(s) that the target refuses.</source>
      <translation>
        <numerusform>The device would get %n node that the target refuses.</numerusform>
        <numerusform>The device would get %n nodes that the target refuses.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::TestData</name>
    <message numerus="yes">
      <source>Test inputs: %n sample(s).</source>
      <translation>
        <numerusform>Test inputs: %n sample.</numerusform>
        <numerusform>Test inputs: %n samples.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The test inputs are those of last time: %n sample(s).</source>
      <translation>
        <numerusform>The test inputs are those of last time: %n sample.</numerusform>
        <numerusform>The test inputs are those of last time: %n samples.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::TextPanel</name>
    <message numerus="yes">
      <source>%n selected node(s).</source>
      <translation>
        <numerusform>%n selected node.</numerusform>
        <numerusform>%n selected nodes.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::Tr</name>
    <message numerus="yes">
      <source>%1 and %n node(s) around it</source>
      <translation>
        <numerusform>%1 and %n node around it</numerusform>
        <numerusform>%1 and %n nodes around it</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 takes %n argument(s).</source>
      <translation>
        <numerusform>%1 takes %n argument.</numerusform>
        <numerusform>%1 takes %n arguments.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1, after %n run(s): %2</source>
      <translation>
        <numerusform>%1, after %n run: %2</numerusform>
        <numerusform>%1, after %n runs: %2</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n Cast(s)</source>
      <translation>
        <numerusform>%n Cast</numerusform>
        <numerusform>%n Casts</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cause(s) behind %1</source>
      <translation>
        <numerusform>%n cause behind %1</numerusform>
        <numerusform>%n causes behind %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n error(s)</source>
      <translation>
        <numerusform>%n error</numerusform>
        <numerusform>%n errors</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n fallback(s)</source>
      <translation>
        <numerusform>%n fallback</numerusform>
        <numerusform>%n fallbacks</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n finding(s)</source>
      <translation>
        <numerusform>%n finding</numerusform>
        <numerusform>%n findings</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n initializer(s) listed as input can no longer be replaced by a caller.</source>
      <translation>
        <numerusform>%n initializer listed as input can no longer be replaced by a caller.</numerusform>
        <numerusform>%n initializers listed as input can no longer be replaced by a caller.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n layer(s)</source>
      <translation>
        <numerusform>%n layer</numerusform>
        <numerusform>%n layers</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n node</numerusform>
        <numerusform>%n nodes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n node(s) each</source>
      <translation>
        <numerusform>%n node each</numerusform>
        <numerusform>%n nodes each</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n run(s)</source>
      <translation>
        <numerusform>%n run</numerusform>
        <numerusform>%n runs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n sample(s)</source>
      <translation>
        <numerusform>%n sample</numerusform>
        <numerusform>%n samples</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tensor(s)</source>
      <translation>
        <numerusform>%n tensor</numerusform>
        <numerusform>%n tensors</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n trial(s)</source>
      <translation>
        <numerusform>%n trial</numerusform>
        <numerusform>%n trials</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Accepted, with %n node(s) on the host</source>
      <translation>
        <numerusform>Accepted, with %n node on the host</numerusform>
        <numerusform>Accepted, with %n nodes on the host</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the Concat, “%1” (%2) and “%3” (%4) share one scale. Its steps of %5 leave the second %n level(s).</source>
      <translation>
        <numerusform>After the Concat, “%1” (%2) and “%3” (%4) share one scale. Its steps of %5 leave the second %n level.</numerusform>
        <numerusform>After the Concat, “%1” (%2) and “%3” (%4) share one scale. Its steps of %5 leave the second %n levels.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An output depends on a random operator. No difference was found in the %n other tensor(s).</source>
      <translation>
        <numerusform>An output depends on a random operator. No difference was found in the %n other tensor.</numerusform>
        <numerusform>An output depends on a random operator. No difference was found in the %n other tensors.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Calibration has only %n sample(s). Vendors advise some 100.</source>
      <translation>
        <numerusform>Calibration has only %n sample. Vendors advise some 100.</numerusform>
        <numerusform>Calibration has only %n samples. Vendors advise some 100.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End the device part at the head's %n last layer(s), and decode on the host.</source>
      <translation>
        <numerusform>End the device part at the head's %n last layer, and decode on the host.</numerusform>
        <numerusform>End the device part at the head's %n last layers, and decode on the host.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Its scale has steps of %1, and its values (%2) use %n level(s) of them.</source>
      <translation>
        <numerusform>Its scale has steps of %1, and its values (%2) use %n level of them.</numerusform>
        <numerusform>Its scale has steps of %1, and its values (%2) use %n levels of them.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No difference was found, but no test input has put numbers through %n changed node(s): %1.</source>
      <translation>
        <numerusform>No difference was found, but no test input has put numbers through %n changed node: %1.</numerusform>
        <numerusform>No difference was found, but no test input has put numbers through %n changed nodes: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Read with the channels last: %n tensor(s).</source>
      <translation>
        <numerusform>Read with the channels last: %n tensor.</numerusform>
        <numerusform>Read with the channels last: %n tensors.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Simplifying stopped at its limit of %n round(s), while rules still applied. Simplifying the result may take it further.</source>
      <translation>
        <numerusform>Simplifying stopped at its limit of %n round, while rules still applied. Simplifying the result may take it further.</numerusform>
        <numerusform>Simplifying stopped at its limit of %n rounds, while rules still applied. Simplifying the result may take it further.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That includes %n subgraph(s) run by force.</source>
      <translation>
        <numerusform>That includes %n subgraph run by force.</numerusform>
        <numerusform>That includes %n subgraphs run by force.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That was with %1 filled slots and %n new token(s).</source>
      <translation>
        <numerusform>That was with %1 filled slots and %n new token.</numerusform>
        <numerusform>That was with %1 filled slots and %n new tokens.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The dump has no scale for %n tensor(s) of integers. The best-fitting one is taken, which hides a wrong scale.</source>
      <translation>
        <numerusform>The dump has no scale for %n tensor of integers. The best-fitting one is taken, which hides a wrong scale.</numerusform>
        <numerusform>The dump has no scale for %n tensors of integers. The best-fitting one is taken, which hides a wrong scale.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The input has %n channel(s), and %1 has %2 numbers.</source>
      <translation>
        <numerusform>The input has %n channel, and %1 has %2 numbers.</numerusform>
        <numerusform>The input has %n channels, and %1 has %2 numbers.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The original itself does not run with %n token(s) in all, so that was not compared.</source>
      <translation>
        <numerusform>The original itself does not run with %n token in all, so that was not compared.</numerusform>
        <numerusform>The original itself does not run with %n tokens in all, so that was not compared.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The plugin does not say which candidates it has kept, so the %n column(s) after the classes would be lost.</source>
      <translation>
        <numerusform>The plugin does not say which candidates it has kept, so the %n column after the classes would be lost.</numerusform>
        <numerusform>The plugin does not say which candidates it has kept, so the %n columns after the classes would be lost.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The toolchain has placed %n node(s) on the host that it has named itself. Its log lists them.</source>
      <translation>
        <numerusform>The toolchain has placed %n node on the host that it has named itself. Its log lists them.</numerusform>
        <numerusform>The toolchain has placed %n nodes on the host that it has named itself. Its log lists them.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With %n node(s) in float, the SQNR of the worst output: %1.</source>
      <translation>
        <numerusform>With %n node in float, the SQNR of the worst output: %1.</numerusform>
        <numerusform>With %n nodes in float, the SQNR of the worst output: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>in %n run(s), on the model's own candidates and on crowds of made-up ones, the new outputs equal those of a separate NMS that also reads them as %1.</source>
      <translation>
        <numerusform>in %n run, on the model's own candidates and on crowds of made-up ones, the new outputs equal those of a separate NMS that also reads them as %1.</numerusform>
        <numerusform>in %n runs, on the model's own candidates and on crowds of made-up ones, the new outputs equal those of a separate NMS that also reads them as %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>in %n run(s), the new outputs equal a separate computation from the old one.</source>
      <translation>
        <numerusform>in %n run, the new outputs equal a separate computation from the old one.</numerusform>
        <numerusform>in %n runs, the new outputs equal a separate computation from the old one.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>in %n step(s) of decoding, from up to %1 filled slots, the outputs and the cache equal the original's.</source>
      <translation>
        <numerusform>in %n step of decoding, from up to %1 filled slots, the outputs and the cache equal the original's.</numerusform>
        <numerusform>in %n steps of decoding, from up to %1 filled slots, the outputs and the cache equal the original's.</numerusform>
      </translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <!--Model-translated, and not reviewed by a person.-->
  <context>
    <name>opmend::AccuracyController</name>
    <message>
      <source>Compare Layers With</source>
      <translation>逐层比较的对象</translation>
    </message>
    <message>
      <source>Comparing the layers…</source>
      <translation>正在逐层比较…</translation>
    </message>
    <message>
      <source>Folder of the Dump</source>
      <translation>转储文件夹</translation>
    </message>
    <message>
      <source>Save the List As</source>
      <translation>列表另存为</translation>
    </message>
    <message>
      <source>Save the Mended Model As</source>
      <translation>修复后的模型另存为</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>The model has changed during the comparison.</source>
      <translation>模型在比较期间已被更改。</translation>
    </message>
    <message>
      <source>Trying nodes in float…</source>
      <translation>正在尝试将节点保留为浮点…</translation>
    </message>
    <message>
      <source>as edited</source>
      <translation>编辑后</translation>
    </message>
    <message>
      <source>as opened</source>
      <translation>打开时</translation>
    </message>
  </context>
  <context>
    <name>opmend::AccuracyPanel</name>
    <message>
      <source>Alone</source>
      <translation>单独</translation>
    </message>
    <message>
      <source>Along the Depth</source>
      <translation>沿深度</translation>
    </message>
    <message>
      <source>Finds the layer where the numbers go wrong. Choose real test inputs, and then the quantized or the float model to compare this one with, or a toolchain's dump of its layers.</source>
      <translation>查找数值开始出错的层。请先选择真实的测试输入，再选择要与之比较的量化模型或浮点模型，或工具链的逐层转储。</translation>
    </message>
    <message>
      <source>Mend</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Most harmful first</source>
      <translation>按危害排序</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Outputs of both models</source>
      <translation>两个模型的输出</translation>
    </message>
    <message>
      <source>Place %1 on %2</source>
      <translation>%2 的第 %1 名</translation>
    </message>
    <message>
      <source>Tensor</source>
      <translation>张量</translation>
    </message>
    <message>
      <source>The SQNR of its own result, when it is fed A's values</source>
      <translation>输入 A 的值时，其自身结果的 SQNR</translation>
    </message>
    <message>
      <source>The SQNR of the outputs if only this node is B's</source>
      <translation>仅此节点换成 B 的节点时，输出的 SQNR</translation>
    </message>
    <message>
      <source>The most harmful nodes</source>
      <translation>危害最大的节点</translation>
    </message>
    <message>
      <source>Views of the error</source>
      <translation>误差视图</translation>
    </message>
  </context>
  <context>
    <name>opmend::ActivityBar</name>
    <message>
      <source>%L1%</source>
      <translation>%L1%</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
  </context>
  <context>
    <name>opmend::AttemptsPanel</name>
    <message>
      <source>%L1 s</source>
      <translation>%L1 秒</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答复</translation>
    </message>
    <message>
      <source>Applied: %1</source>
      <translation>已应用：%1</translation>
    </message>
    <message>
      <source>Asked</source>
      <translation>询问内容</translation>
    </message>
    <message>
      <source>Asks the target's real toolchain, and mends the model until it is accepted.</source>
      <translation>询问目标平台的真实工具链，并修复模型，直到它被接受。</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>尝试记录</translation>
    </message>
    <message>
      <source>Log of the attempt</source>
      <translation>本次尝试的日志</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>耗时</translation>
    </message>
  </context>
  <context>
    <name>opmend::Banner</name>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
  </context>
  <context>
    <name>opmend::Breadcrumbs</name>
    <message>
      <source>✕ Show all nodes</source>
      <translation>✕ 显示所有节点</translation>
    </message>
  </context>
  <context>
    <name>opmend::Canvas</name>
    <message>
      <source>Click to go to the other end.</source>
      <translation>单击可转到另一端。</translation>
    </message>
    <message>
      <source>Double-click to collapse.</source>
      <translation>双击可收起。</translation>
    </message>
    <message>
      <source>Double-click to expand.</source>
      <translation>双击可展开。</translation>
    </message>
    <message>
      <source>Graph</source>
      <translation>图</translation>
    </message>
  </context>
  <context>
    <name>opmend::CauseCard</name>
    <message numerus="yes">
      <source>%n consequence(s)</source>
      <translation>
        <numerusform>%n 个连带问题</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n finding(s)</source>
      <translation>
        <numerusform>%n 个诊断项</numerusform>
      </translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>诊断项</translation>
    </message>
    <message numerus="yes">
      <source>It explains %n finding(s).</source>
      <translation>
        <numerusform>它导致了 %n 个诊断项。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::CommandController</name>
    <message>
      <source>Cutting and verifying…</source>
      <translation>正在切分并验证…</translation>
    </message>
    <message>
      <source>Folder for the Parts</source>
      <translation>存放各部分的文件夹</translation>
    </message>
    <message>
      <source>Nothing was written.</source>
      <translation>未写入任何内容。</translation>
    </message>
    <message>
      <source>Replace the Parts</source>
      <translation>替换各部分</translation>
    </message>
    <message>
      <source>Save the Part As</source>
      <translation>将该部分另存为</translation>
    </message>
    <message>
      <source>This folder holds the parts of an earlier split. Replace them?</source>
      <translation>此文件夹中有之前拆分出的各部分。要替换吗？</translation>
    </message>
    <message numerus="yes">
      <source>Wrote %n part(s) to %1. The first ends at %2.</source>
      <translation>
        <numerusform>已将 %n 个部分写入 %1。第一部分止于 %2。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>opmend::CommandPalette</name>
    <message>
      <source>Commands</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Type a command</source>
      <translation>输入命令</translation>
    </message>
  </context>
  <context>
    <name>opmend::ComparisonView</name>
    <message>
      <source>%L1 of %L2</source>
      <translation>%L1 / %L2</translation>
    </message>
    <message>
      <source>Next Place</source>
      <translation>下一处</translation>
    </message>
    <message>
      <source>Previous Place</source>
      <translation>上一处</translation>
    </message>
  </context>
  <context>
    <name>opmend::ConfigPanel</name>
    <message numerus="yes">
      <source>%n problem(s)</source>
      <translation>
        <numerusform>%n 个问题</numerusform>
      </translation>
    </message>
    <message>
      <source>Apply Corrections</source>
      <translation>应用更正</translation>
    </message>
    <message>
      <source>Config</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>Open Config</source>
      <translation>打开配置</translation>
    </message>
    <message>
      <source>Open or paste a Horizon YAML config to check it against the model.</source>
      <translation>打开或粘贴地平线 YAML 配置，以对照模型进行检查。</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save Config</source>
      <translation>保存配置</translation>
    </message>
    <message>
      <source>Save the changes to the config?</source>
      <translation>是否保存对配置的更改？</translation>
    </message>
    <message>
      <source>Saved %1.</source>
      <translation>已保存 %1。</translation>
    </message>
    <message>
      <source>The config's inputs fit the model.</source>
      <translation>配置中的输入与模型相符。</translation>
    </message>
    <message>
      <source>Unsaved Config</source>
      <translation>配置未保存</translation>
    </message>
    <message>
      <source>YAML (*.yaml *.yml);;All files (*)</source>
      <translation>YAML (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
  </context>
  <context>
    <name>opmend::ConstantsModel</name>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n 个节点</numerusform>
      </translation>
    </message>
    <message>
      <source>Bytes</source>
      <translation>字节数</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Read by</source>
      <translation>读取方</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>形状</translation>
    </message>
    <message>
      <source>Stored</source>
      <translation>存储</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
  </context>
  <context>
    <name>opmend::DepthView</name>
    <message>
      <source>The error along the depth</source>
      <translation>沿深度的误差</translation>
    </message>
  </context>
  <context>
    <name>opmend::Description</name>
    <message>
      <source>%1 (default)</source>
      <translation>%1（默认）</translation>
    </message>
    <message>
      <source>%1 reads the shape %2. Pin the dimensions, and it can be folded.</source>
      <translation>%1 读取形状 %2。固定维度后即可折叠。</translation>
    </message>
    <message>
      <source>%1 reads the shape %2. The sizes that matter are fixed, so it can be folded.</source>
      <translation>%1 读取形状 %2。相关维度的大小已固定，因此可以折叠。</translation>
    </message>
    <message>
      <source>%1, with dynamic dimensions at 1</source>
      <translation>%1（动态维度按 1 计）</translation>
    </message>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n 个节点</numerusform>
      </translation>
    </message>
    <message>
      <source>Attributes</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Caused by</source>
      <translation>起因</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>数据文件</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>描述</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Documentation, since opset %1</source>
      <translation>文档（自 opset %1 起）</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Functions</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>IR version</source>
      <translation>IR 版本</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>It depends on the values of %1.</source>
      <translation>它依赖于 %1 的值。</translation>
    </message>
    <message>
      <source>Known</source>
      <translation>已知程度</translation>
    </message>
    <message>
      <source>MACs</source>
      <translation>乘加次数</translation>
    </message>
    <message>
      <source>Made by</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>算子</translation>
    </message>
    <message>
      <source>Opsets</source>
      <translation>opset</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数量</translation>
    </message>
    <message>
      <source>Producer</source>
      <translation>生成工具</translation>
    </message>
    <message>
      <source>Read by</source>
      <translation>读取方</translation>
    </message>
    <message>
      <source>Run and show…</source>
      <translation>运行并显示…</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>所选内容</translation>
    </message>
    <message>
      <source>Show the path</source>
      <translation>显示路径</translation>
    </message>
    <message>
      <source>Show…</source>
      <translation>显示…</translation>
    </message>
    <message>
      <source>Source: %1</source>
      <translation>来源：%1</translation>
    </message>
    <message>
      <source>Stored</source>
      <translation>存储</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标平台</translation>
    </message>
    <message>
      <source>Tensor</source>
      <translation>张量</translation>
    </message>
    <message>
      <source>The file says</source>
      <translation>文件中的声明</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Why is this not constant?</source>
      <translation>为何不是常量？</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>及另外 %1 项</translation>
    </message>
    <message>
      <source>config, line %1</source>
      <translation>配置第 %1 行</translation>
    </message>
    <message>
      <source>function</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>graph input</source>
      <translation>图输入</translation>
    </message>
    <message>
      <source>high</source>
      <translation>高</translation>
    </message>
    <message>
      <source>initializer</source>
      <translation>初始化器</translation>
    </message>
    <message>
      <source>inside; double-click to enter.</source>
      <translation>位于内部；双击可进入。</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>已省略</translation>
    </message>
    <message>
      <source>log, line %1</source>
      <translation>日志第 %1 行</translation>
    </message>
    <message>
      <source>low</source>
      <translation>低</translation>
    </message>
    <message>
      <source>medium</source>
      <translation>中</translation>
    </message>
    <message>
      <source>never taken</source>
      <translation>从不执行</translation>
    </message>
    <message>
      <source>no name</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>time in the run</source>
      <translation>运行耗时</translation>
    </message>
  </context>
  <context>
    <name>opmend::DeviceController</name>
    <message>
      <source>Choose the target to hand the model over to.</source>
      <translation>请选择要将模型交付给的目标。</translation>
    </message>
    <message>
      <source>Merge With</source>
      <translation>合并对象</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>正在读取 %1…</translation>
    </message>
  </context>
  <context>
    <name>opmend::Document</name>
    <message>
      <source>Saved %1. %2</source>
      <translation>已保存 %1。%2</translation>
    </message>
  </context>
  <context>
    <name>opmend::DraftBar</name>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Not applied: %1</source>
      <translation>尚未应用：%1</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>还原</translation>
    </message>
  </context>
  <context>
    <name>opmend::EditController</name>
    <message>
      <source>Add Output</source>
      <translation>添加输出</translation>
    </message>
    <message>
      <source>All that reads %1 will read this instead.</source>
      <translation>所有读取 %1 的地方都将改为读取此张量。</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n node(s).</source>
      <translation>
        <numerusform>已复制 %n 个节点。</numerusform>
      </translation>
    </message>
    <message>
      <source>Edit Tensor</source>
      <translation>编辑张量</translation>
    </message>
    <message>
      <source>Give a number to fill %1 with, a list like [1, 2], or the path of a .npy file. Empty takes the values that are known.</source>
      <translation>请输入用于填充 %1 的数字、形如 [1, 2] 的列表或 .npy 文件的路径。留空则使用已知的值。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Nodes of different operators are edited together in the Text panel.</source>
      <translation>要同时编辑不同算子的节点，请使用“文本”面板。</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Replace with a Constant</source>
      <translation>替换为常量</translation>
    </message>
    <message>
      <source>Select a node to decompose.</source>
      <translation>请选择要分解的节点。</translation>
    </message>
    <message>
      <source>Select a tensor, or the node that gives it.</source>
      <translation>请选择张量或输出该张量的节点。</translation>
    </message>
    <message>
      <source>Select the nodes to copy.</source>
      <translation>请选择要复制的节点。</translation>
    </message>
    <message>
      <source>Tensor</source>
      <translation>张量</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Use Another Tensor</source>
      <translation>改用其他张量</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值</translation>
    </message>
  </context>
  <context>
    <name>opmend::EditQueue</name>
    <message>
      <source>Nothing was applied.</source>
      <translation>未应用任何更改。</translation>
    </message>
    <message>
      <source>The model has changed since “%1” was planned. Nothing was applied.</source>
      <translation>规划“%1”之后模型已更改。未应用任何更改。</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>没有需要更改的内容。</translation>
    </message>
  </context>
  <context>
    <name>opmend::FileController</name>
    <message>
      <source>%1 has changed on disk.</source>
      <translation>磁盘上的 %1 已更改。</translation>
    </message>
    <message>
      <source>An edit has changed the model's results; the History panel says which. Save all the same?</source>
      <translation>某项编辑改变了模型的结果，详见“历史”面板。仍要保存吗？</translation>
    </message>
    <message>
      <source>An edit is still being made or verified. Saving goes on as soon as that is done.</source>
      <translation>有一项编辑仍在进行或验证中。完成后将立即继续保存。</translation>
    </message>
    <message>
      <source>Another program has changed the file. Save over it all the same?</source>
      <translation>其他程序已更改此文件。仍要覆盖保存吗？</translation>
    </message>
    <message>
      <source>Changed on Disk</source>
      <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
      <source>Locate Data File</source>
      <translation>定位数据文件</translation>
    </message>
    <message>
      <source>ONNX models (*.onnx);;All files (*)</source>
      <translation>ONNX 模型 (*.onnx);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Recipes (*.yaml)</source>
      <translation>配方 (*.yaml)</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>重新加载</translation>
    </message>
    <message>
      <source>Reload and Replay the Edits</source>
      <translation>重新加载并重放编辑</translation>
    </message>
    <message>
      <source>Replay All the Same</source>
      <translation>仍然重放</translation>
    </message>
    <message>
      <source>Replay Recipe</source>
      <translation>重放配方</translation>
    </message>
    <message>
      <source>Results Differ</source>
      <translation>结果不一致</translation>
    </message>
    <message>
      <source>Save &amp;Without Waiting</source>
      <translation>不等待，立即保存(&amp;W)</translation>
    </message>
    <message>
      <source>Save Model As</source>
      <translation>模型另存为</translation>
    </message>
    <message>
      <source>Save Recipe</source>
      <translation>保存配方</translation>
    </message>
    <message>
      <source>Save the edits to %1?</source>
      <translation>是否保存对 %1 的编辑？</translation>
    </message>
    <message>
      <source>Unsaved Edits</source>
      <translation>编辑未保存</translation>
    </message>
    <message>
      <source>Waiting to Save</source>
      <translation>等待保存</translation>
    </message>
  </context>
  <context>
    <name>opmend::FilterList</name>
    <message>
      <source>Matches</source>
      <translation>匹配项</translation>
    </message>
  </context>
  <context>
    <name>opmend::FindBar</name>
    <message>
      <source>%1  ·  tensor</source>
      <translation>%1  ·  张量</translation>
    </message>
    <message>
      <source>%1  ·  tensor from %2</source>
      <translation>%1  ·  来自 %2 的张量</translation>
    </message>
    <message>
      <source>Filters: op:Conv verdict:unsupported type:float16 shape:1x*x64 re:layers\.\d+</source>
      <translation>筛选条件：op:Conv verdict:unsupported type:float16 shape:1x*x64 re:layers\.\d+</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find (Ctrl+F)</source>
      <translation>查找 (Ctrl+F)</translation>
    </message>
    <message>
      <source>Nothing matches. Filters: op: verdict: type: shape: re:</source>
      <translation>没有匹配项。筛选条件：op: verdict: type: shape: re:</translation>
    </message>
    <message>
      <source>Select All Matches (Alt+Enter)</source>
      <translation>选择所有匹配项 (Alt+Enter)</translation>
    </message>
    <message>
      <source>There are more. Type more of the name.</source>
      <translation>还有更多结果。请输入更完整的名称。</translation>
    </message>
    <message>
      <source>in %1</source>
      <translation>位于 %1</translation>
    </message>
  </context>
  <context>
    <name>opmend::FindingsModel</name>
    <message>
      <source>Basis</source>
      <translation>依据</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>tensor</source>
      <translation>张量</translation>
    </message>
  </context>
  <context>
    <name>opmend::FindingsPanel</name>
    <message>
      <source>Findings</source>
      <translation>诊断项</translation>
    </message>
    <message>
      <source>No findings. %1.</source>
      <translation>没有诊断项。%1。</translation>
    </message>
  </context>
  <context>
    <name>opmend::HandoverDialog</name>
    <message>
      <source>&amp;Write the Files…</source>
      <translation>写入文件(&amp;W)…</translation>
    </message>
    <message>
      <source>Chip</source>
      <translation>芯片</translation>
    </message>
    <message>
      <source>Choose Test Inputs…</source>
      <translation>选择测试输入…</translation>
    </message>
    <message>
      <source>Choose the Calibration Samples…</source>
      <translation>选择校准样本…</translation>
    </message>
    <message numerus="yes">
      <source>Chosen: %n sample(s).</source>
      <translation>
        <numerusform>已选择 %n 个样本。</numerusform>
      </translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Folder for the Hand-Over</source>
      <translation>交付文件夹</translation>
    </message>
    <message>
      <source>Hand Over to %1</source>
      <translation>交付给 %1</translation>
    </message>
    <message>
      <source>Least, usual and largest sizes</source>
      <translation>最小、常用和最大尺寸</translation>
    </message>
    <message>
      <source>No samples are chosen.</source>
      <translation>尚未选择样本。</translation>
    </message>
    <message>
      <source>Planning…</source>
      <translation>正在规划…</translation>
    </message>
    <message>
      <source>Text of the file</source>
      <translation>文件内容</translation>
    </message>
    <message>
      <source>The target wants fixed sizes.</source>
      <translation>目标平台要求固定大小。</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>正在验证…</translation>
    </message>
    <message>
      <source>Writing the hand-over…</source>
      <translation>正在写入交付文件…</translation>
    </message>
    <message>
      <source>Wrote %1. Its README.md says how to go on.</source>
      <translation>已写入 %1。后续步骤见其中的 README.md。</translation>
    </message>
  </context>
  <context>
    <name>opmend::HeatMap</name>
    <message>
      <source>Blue is negative, red positive, and black not finite. A large slice is sampled.</source>
      <translation>蓝色为负值，红色为正值，黑色为非有限值。较大的切片会抽样显示。</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>热力图</translation>
    </message>
  </context>
  <context>
    <name>opmend::Histogram</name>
    <message>
      <source>Equal bins from the minimum to the maximum</source>
      <translation>从最小值到最大值等宽分箱</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>直方图</translation>
    </message>
  </context>
  <context>
    <name>opmend::HistoryPanel</name>
    <message>
      <source>As opened</source>
      <translation>打开时的状态</translation>
    </message>
    <message>
      <source>Compare with the Current Model</source>
      <translation>与当前模型比较</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>Save as Recipe…</source>
      <translation>保存为配方…</translation>
    </message>
  </context>
  <context>
    <name>opmend::ImageSpecEditor</name>
    <message numerus="yes">
      <source>%n sample(s). The first is %1, from %2 to %3.</source>
      <translation>
        <numerusform>%n 个样本。第一个为 %1，范围 %2 到 %3。</numerusform>
      </translation>
    </message>
    <message>
      <source>(pixel × scale − mean) / deviation. One number, or one for each channel, like 0.485/0.456/0.406.</source>
      <translation>（像素 × 缩放 − 均值）/ 标准差。填一个数，或每个通道一个，如 0.485/0.456/0.406。</translation>
    </message>
    <message>
      <source>0 to 1</source>
      <translation>0 到 1</translation>
    </message>
    <message>
      <source>0 to 255</source>
      <translation>0 到 255</translation>
    </message>
    <message>
      <source>By the shape</source>
      <translation>按形状</translation>
    </message>
    <message>
      <source>Channels</source>
      <translation>通道</translation>
    </message>
    <message>
      <source>Choose a picture, or a folder of them, to see it here.</source>
      <translation>选择图片或图片文件夹后在此预览。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Crop</source>
      <translation>裁剪</translation>
    </message>
    <message>
      <source>Deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>灰度</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>布局</translation>
    </message>
    <message>
      <source>Letterbox</source>
      <translation>等比填充</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>调整大小</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>Stretch</source>
      <translation>拉伸</translation>
    </message>
    <message>
      <source>The open config</source>
      <translation>已打开的配置</translation>
    </message>
    <message>
      <source>−1 to 1</source>
      <translation>−1 到 1</translation>
    </message>
  </context>
  <context>
    <name>opmend::Inspector</name>
    <message>
      <source>Inspector</source>
      <translation>检查器</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>形状</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值</translation>
    </message>
  </context>
  <context>
    <name>opmend::InterfacePanel</name>
    <message>
      <source>Add Import…</source>
      <translation>添加导入…</translation>
    </message>
    <message>
      <source>Add Input…</source>
      <translation>添加输入…</translation>
    </message>
    <message>
      <source>Add Metadata…</source>
      <translation>添加元数据…</translation>
    </message>
    <message>
      <source>Add Output…</source>
      <translation>添加输出…</translation>
    </message>
    <message>
      <source>Double-click a name or a value to change it.</source>
      <translation>双击名称或值即可修改。</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Interface</source>
      <translation>接口</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>元数据</translation>
    </message>
    <message>
      <source>Opset imports</source>
      <translation>opset 导入</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Properties</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上移</translation>
    </message>
  </context>
  <context>
    <name>opmend::Legend</name>
    <message>
      <source>Click a colour to go to the next node that has it.</source>
      <translation>单击颜色可转到下一个该颜色的节点。</translation>
    </message>
  </context>
  <context>
    <name>opmend::LogPanel</name>
    <message>
      <source>Clear</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>日志</translation>
    </message>
    <message>
      <source>Open Log</source>
      <translation>打开日志</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Paste a toolchain's log to find its errors on the graph.</source>
      <translation>粘贴工具链的日志，即可在图上定位其中的错误。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
  </context>
  <context>
    <name>opmend::MainWindow</name>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Open Model</source>
      <translation>打开模型</translation>
    </message>
    <message>
      <source>Opmend ended with unsaved edits to %1.</source>
      <translation>Opmend 退出时，对 %1 的编辑尚未保存。</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>欢迎</translation>
    </message>
  </context>
  <context>
    <name>opmend::MendView</name>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Find Nodes</source>
      <translation>查找节点</translation>
    </message>
    <message>
      <source>Finds the fewest nodes to keep in float for every output to reach this SQNR.</source>
      <translation>查找为使每个输出达到此 SQNR 而须保留为浮点的最少节点。</translation>
    </message>
    <message>
      <source>Form of the list</source>
      <translation>列表格式</translation>
    </message>
    <message>
      <source>Keep in Float</source>
      <translation>保留为浮点</translation>
    </message>
    <message>
      <source>Names of the nodes</source>
      <translation>节点名称</translation>
    </message>
    <message>
      <source>Nodes to keep in float</source>
      <translation>要保留为浮点的节点</translation>
    </message>
    <message>
      <source>SQNR to reach</source>
      <translation>目标 SQNR</translation>
    </message>
    <message>
      <source>Save Mended Model…</source>
      <translation>保存修复后的模型…</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
  </context>
  <context>
    <name>opmend::Menus</name>
    <message>
      <source>&amp;About Opmend</source>
      <translation>关于 Opmend(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Accumulated Error</source>
      <translation>累积误差(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Actual Size</source>
      <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Ancestors</source>
      <translation>上游节点(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Ask the Toolchain</source>
      <translation>询问工具链(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>后退(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Bypass</source>
      <translation>旁路(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>关闭(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Colour by</source>
      <translation>着色依据(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Compare Layers</source>
      <translation>逐层比较(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Compare with the File as Opened</source>
      <translation>与打开时的文件比较(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Constness</source>
      <translation>常量性(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>深色(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Decompose</source>
      <translation>分解(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Descendants</source>
      <translation>下游节点(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Dim Shape Arithmetic</source>
      <translation>淡化形状运算(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Edit or Replace…</source>
      <translation>编辑或替换(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Expand All</source>
      <translation>全部展开(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Extract the Selection…</source>
      <translation>提取所选内容(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>查找(&amp;F)…</translation>
    </message>
    <message>
      <source>&amp;Fix for Target…</source>
      <translation>针对目标平台修复(&amp;F)…</translation>
    </message>
    <message>
      <source>&amp;Fix with the Toolchain</source>
      <translation>借助工具链修复(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>前进(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Give the Cache a Fixed Size…</source>
      <translation>固定缓存大小(&amp;G)…</translation>
    </message>
    <message>
      <source>&amp;Harm to the Outputs</source>
      <translation>对输出的危害(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Hide Shape Arithmetic and Folded Nodes</source>
      <translation>隐藏形状运算和已折叠的节点(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Input…</source>
      <translation>输入(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Insert Node on Edge…</source>
      <translation>在边上插入节点(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Keep When Simplifying</source>
      <translation>简化时保留(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Keep the Selection in Float32</source>
      <translation>将所选节点保留为 float32(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Leave Subgraph</source>
      <translation>离开子图(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>浅色(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Merge with Another Model…</source>
      <translation>与另一个模型合并(&amp;M)…</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>模型(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Multiply-Accumulates</source>
      <translation>乘加次数(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Neighbourhood</source>
      <translation>邻近节点(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next Finding</source>
      <translation>下一个诊断项(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Output…</source>
      <translation>输出(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Parameters</source>
      <translation>参数量(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Paste Log</source>
      <translation>粘贴日志(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Previous Finding</source>
      <translation>上一个诊断项(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Probe the Toolchain…</source>
      <translation>探测工具链(&amp;P)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Rewrite Everywhere</source>
      <translation>全局改写(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Show All Nodes</source>
      <translation>显示所有节点(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Simplify…</source>
      <translation>简化(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Stop Asking</source>
      <translation>停止询问(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Time in the Last Run</source>
      <translation>上次运行耗时(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Trace</source>
      <translation>追踪(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Use Another Tensor…</source>
      <translation>改用其他张量(&amp;U)…</translation>
    </message>
    <message>
      <source>&amp;Verdict</source>
      <translation>判定(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Verify</source>
      <translation>验证(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Whole Graph</source>
      <translation>整张图(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Why Is This Not Constant?</source>
      <translation>为何不是常量(&amp;W)？</translation>
    </message>
    <message>
      <source>&amp;Write Report…</source>
      <translation>生成报告(&amp;W)…</translation>
    </message>
    <message>
      <source>&amp;Zoom</source>
      <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
      <source>A viewer and editor for ONNX models that a toolchain has refused. Free software under the GNU GPL, version 3 or later.</source>
      <translation>用于查看和编辑被工具链拒绝的 ONNX 模型。本程序是自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
      <source>About &amp;Qt</source>
      <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
      <source>About Opmend</source>
      <translation>关于 Opmend</translation>
    </message>
    <message>
      <source>Add &amp;Node…</source>
      <translation>添加节点(&amp;N)…</translation>
    </message>
    <message>
      <source>Add to the M&amp;odel</source>
      <translation>添加到模型(&amp;O)</translation>
    </message>
    <message>
      <source>Append Softma&amp;x, Top-k or NMS…</source>
      <translation>追加 Softmax、Top-k 或 NMS(&amp;X)…</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
      <source>Bake In Preprocessing…</source>
      <translation>内置预处理…</translation>
    </message>
    <message>
      <source>Collapse &amp;Scope</source>
      <translation>收起作用域(&amp;S)</translation>
    </message>
    <message>
      <source>Collapse to La&amp;yers</source>
      <translation>收起到层(&amp;Y)</translation>
    </message>
    <message>
      <source>Compare Layers &amp;Again</source>
      <translation>再次逐层比较(&amp;A)</translation>
    </message>
    <message>
      <source>Compare Layers with a &amp;Dump…</source>
      <translation>与转储逐层比较(&amp;D)…</translation>
    </message>
    <message>
      <source>Compare Layers with a &amp;Model…</source>
      <translation>与模型逐层比较(&amp;M)…</translation>
    </message>
    <message>
      <source>Compare Layers with the File as &amp;Opened</source>
      <translation>与打开时的文件逐层比较(&amp;O)</translation>
    </message>
    <message>
      <source>Compare with &amp;Another File…</source>
      <translation>与其他文件比较(&amp;A)…</translation>
    </message>
    <message>
      <source>Convert &amp;Opset or IR Version…</source>
      <translation>转换 opset 或 IR 版本(&amp;O)…</translation>
    </message>
    <message>
      <source>Convert to F&amp;loat16…</source>
      <translation>转换为 float16(&amp;L)…</translation>
    </message>
    <message>
      <source>Cop&amp;y Name</source>
      <translation>复制名称(&amp;Y)</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>剪切(&amp;T)</translation>
    </message>
    <message>
      <source>Decompose &amp;All of This Type</source>
      <translation>分解所有同类节点(&amp;A)</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Edit as Te&amp;xt</source>
      <translation>以文本方式编辑(&amp;X)</translation>
    </message>
    <message>
      <source>Export &amp;Picture…</source>
      <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
      <source>Expose as an &amp;Output</source>
      <translation>设为输出(&amp;O)</translation>
    </message>
    <message>
      <source>F&amp;ocus</source>
      <translation>聚焦(&amp;O)</translation>
    </message>
    <message>
      <source>Find a &amp;Command…</source>
      <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
      <source>Hand O&amp;ver to the Toolchain…</source>
      <translation>交付给工具链(&amp;V)…</translation>
    </message>
    <message>
      <source>In &amp;One Data File</source>
      <translation>存入单个数据文件(&amp;O)</translation>
    </message>
    <message>
      <source>In a File &amp;Each</source>
      <translation>各存一个文件(&amp;E)</translation>
    </message>
    <message>
      <source>Inside the &amp;Model</source>
      <translation>存入模型内部(&amp;M)</translation>
    </message>
    <message>
      <source>Locate &amp;Data File…</source>
      <translation>定位数据文件(&amp;D)…</translation>
    </message>
    <message>
      <source>Make &amp;Batch Dynamic…</source>
      <translation>将批大小设为动态(&amp;B)…</translation>
    </message>
    <message>
      <source>Make an &amp;Input</source>
      <translation>设为输入(&amp;I)</translation>
    </message>
    <message>
      <source>Meta&amp;data…</source>
      <translation>元数据(&amp;D)…</translation>
    </message>
    <message>
      <source>Next &amp;Tab</source>
      <translation>下一个标签页(&amp;T)</translation>
    </message>
    <message>
      <source>Open &amp;Horizon Config…</source>
      <translation>打开地平线配置(&amp;H)…</translation>
    </message>
    <message>
      <source>Open &amp;Log…</source>
      <translation>打开日志(&amp;L)…</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
      <source>Open E&amp;xample</source>
      <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
      <source>Operator &amp;Kind</source>
      <translation>算子类别(&amp;K)</translation>
    </message>
    <message>
      <source>Opset I&amp;mport…</source>
      <translation>opset 导入(&amp;M)…</translation>
    </message>
    <message>
      <source>P&amp;anels</source>
      <translation>面板(&amp;A)</translation>
    </message>
    <message>
      <source>P&amp;revious Tab</source>
      <translation>上一个标签页(&amp;R)</translation>
    </message>
    <message>
      <source>Pin &amp;Dimensions…</source>
      <translation>固定维度(&amp;D)…</translation>
    </message>
    <message>
      <source>Pre&amp;ferences…</source>
      <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
      <source>Re&amp;duce…</source>
      <translation>缩减(&amp;D)…</translation>
    </message>
    <message>
      <source>Re&amp;load</source>
      <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
      <source>Redo %1</source>
      <translation>重做 %1</translation>
    </message>
    <message>
      <source>Rena&amp;me…</source>
      <translation>重命名(&amp;M)…</translation>
    </message>
    <message>
      <source>Repla&amp;y Recipe…</source>
      <translation>重放配方(&amp;Y)…</translation>
    </message>
    <message>
      <source>Replace with a &amp;Constant…</source>
      <translation>替换为常量(&amp;C)…</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save &amp;Edits as Recipe…</source>
      <translation>将编辑保存为配方(&amp;E)…</translation>
    </message>
    <message>
      <source>Save What Was &amp;Learned…</source>
      <translation>保存已获知的信息(&amp;L)…</translation>
    </message>
    <message>
      <source>Save the Failing &amp;Model…</source>
      <translation>保存失败的模型(&amp;M)…</translation>
    </message>
    <message>
      <source>Se&amp;lect All</source>
      <translation>全选(&amp;L)</translation>
    </message>
    <message>
      <source>Select the nodes to cut after.</source>
      <translation>请选择节点，以在其后切分。</translation>
    </message>
    <message>
      <source>Select the nodes to extract.</source>
      <translation>请选择要提取的节点。</translation>
    </message>
    <message>
      <source>Select the nodes to keep in float32.</source>
      <translation>请选择要保留为 float32 的节点。</translation>
    </message>
    <message>
      <source>Set an &amp;Input to a Constant…</source>
      <translation>将输入设为常量(&amp;I)…</translation>
    </message>
    <message>
      <source>Show &amp;Values</source>
      <translation>显示值(&amp;V)</translation>
    </message>
    <message>
      <source>Show Node Na&amp;mes</source>
      <translation>显示节点名称(&amp;M)</translation>
    </message>
    <message>
      <source>Split After the Selectio&amp;n…</source>
      <translation>在所选内容之后拆分(&amp;N)…</translation>
    </message>
    <message>
      <source>Split by Si&amp;ze…</source>
      <translation>按大小拆分(&amp;Z)…</translation>
    </message>
    <message>
      <source>Split for &amp;Target…</source>
      <translation>针对目标平台拆分(&amp;T)…</translation>
    </message>
    <message>
      <source>Stac&amp;k Repeated Layers</source>
      <translation>堆叠重复的层(&amp;K)</translation>
    </message>
    <message>
      <source>Store &amp;Weights</source>
      <translation>权重存储方式(&amp;W)</translation>
    </message>
    <message>
      <source>Ten&amp;sor</source>
      <translation>张量(&amp;S)</translation>
    </message>
    <message>
      <source>Test &amp;Inputs…</source>
      <translation>测试输入(&amp;I)…</translation>
    </message>
    <message>
      <source>The Chinese texts are model-translated.</source>
      <translation>中文文本由模型翻译。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Undo %1</source>
      <translation>撤销 %1</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>放大(&amp;I)</translation>
    </message>
    <message>
      <source>Zoom &amp;Out</source>
      <translation>缩小(&amp;O)</translation>
    </message>
  </context>
  <context>
    <name>opmend::MergeZone</name>
    <message>
      <source>Drop here to merge it with this model. Drop elsewhere to open it.</source>
      <translation>放在此处可与当前模型合并，放在别处则打开它。</translation>
    </message>
  </context>
  <context>
    <name>opmend::Messages</name>
    <message>
      <source>Wrote %1.</source>
      <translation>已写入 %1。</translation>
    </message>
  </context>
  <context>
    <name>opmend::Minimap</name>
    <message>
      <source>Minimap</source>
      <translation>小地图</translation>
    </message>
  </context>
  <context>
    <name>opmend::ModelController</name>
    <message>
      <source>%1, as opened</source>
      <translation>%1（打开时）</translation>
    </message>
    <message>
      <source>%1, edited</source>
      <translation>%1（编辑后）</translation>
    </message>
    <message>
      <source>%2, after step %1</source>
      <translation>%2（第 %1 步之后）</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare With</source>
      <translation>选择比较对象</translation>
    </message>
    <message>
      <source>Compare with %1</source>
      <translation>与 %1 比较</translation>
    </message>
    <message>
      <source>Convert</source>
      <translation>转换</translation>
    </message>
    <message>
      <source>Fix for Target</source>
      <translation>针对目标平台修复</translation>
    </message>
    <message>
      <source>Give at least one dimension a size.</source>
      <translation>请至少为一个维度指定大小。</translation>
    </message>
    <message>
      <source>Give each dimension a size, or leave it empty to keep it dynamic.</source>
      <translation>请为每个维度指定大小，留空则保持动态。</translation>
    </message>
    <message>
      <source>IR version</source>
      <translation>IR 版本</translation>
    </message>
    <message>
      <source>Nodes are rewritten so that they keep their meaning.</source>
      <translation>节点会被改写，以保持语义不变。</translation>
    </message>
    <message>
      <source>Opset</source>
      <translation>opset</translation>
    </message>
    <message>
      <source>Pin Dimensions</source>
      <translation>固定维度</translation>
    </message>
    <message>
      <source>The inputs have no dynamic dimension.</source>
      <translation>输入没有动态维度。</translation>
    </message>
  </context>
  <context>
    <name>opmend::NodeDialog</name>
    <message>
      <source>Add Node</source>
      <translation>添加节点</translation>
    </message>
    <message numerus="yes">
      <source>Edit %n Node(s)</source>
      <translation>
        <numerusform>编辑 %n 个节点</numerusform>
      </translation>
    </message>
    <message>
      <source>Edit Node</source>
      <translation>编辑节点</translation>
    </message>
    <message>
      <source>Operator, or domain.Operator</source>
      <translation>算子，或 域.算子</translation>
    </message>
  </context>
  <context>
    <name>opmend::NodeEditor</name>
    <message>
      <source>Operator</source>
      <translation>算子</translation>
    </message>
    <message>
      <source>Show…</source>
      <translation>显示…</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>来源</translation>
    </message>
  </context>
  <context>
    <name>opmend::NodeForm</name>
    <message>
      <source>%1 (default)</source>
      <translation>%1（默认）</translation>
    </message>
    <message>
      <source>Another</source>
      <translation>其他属性</translation>
    </message>
    <message>
      <source>Attributes</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>S&amp;wap the Inputs</source>
      <translation>交换输入(&amp;W)</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>一个数字</translation>
    </message>
    <message>
      <source>a tensor, like float32 [0]</source>
      <translation>张量，如 float32 [0]</translation>
    </message>
    <message>
      <source>a tensor, or a constant like =2 or =[1, -1]</source>
      <translation>张量，或形如 =2、=[1, -1] 的常量</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>一个整数</translation>
    </message>
    <message>
      <source>name = value; name = value</source>
      <translation>名称 = 值; 名称 = 值</translation>
    </message>
    <message>
      <source>numbers, like 0.5, 2</source>
      <translation>多个数字，如 0.5, 2</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>required: %1</source>
      <translation>必填：%1</translation>
    </message>
    <message>
      <source>whole numbers, like 1, -1</source>
      <translation>多个整数，如 1, -1</translation>
    </message>
  </context>
  <context>
    <name>opmend::OutlineModel</name>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n 个节点</numerusform>
      </translation>
    </message>
    <message>
      <source>one of %1 alike</source>
      <translation>%1 个相同结构之一</translation>
    </message>
  </context>
  <context>
    <name>opmend::OutlinePanel</name>
    <message>
      <source>Outline</source>
      <translation>大纲</translation>
    </message>
  </context>
  <context>
    <name>opmend::Phrase</name>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n 个节点</numerusform>
      </translation>
    </message>
    <message>
      <source>Add %1</source>
      <translation>添加 %1</translation>
    </message>
    <message>
      <source>Add axes up to rank 4</source>
      <translation>添加轴，将秩补足到 4</translation>
    </message>
    <message>
      <source>Add the bias in a node of its own</source>
      <translation>用单独的节点加上偏置</translation>
    </message>
    <message>
      <source>Add the bias separately</source>
      <translation>单独加上偏置</translation>
    </message>
    <message>
      <source>Add the input %1</source>
      <translation>添加输入 %1</translation>
    </message>
    <message>
      <source>Add the output %1</source>
      <translation>添加输出 %1</translation>
    </message>
    <message>
      <source>Add the truths as numbers, and compare</source>
      <translation>将真值作为数字相加后再比较</translation>
    </message>
    <message>
      <source>Append %1 to %2</source>
      <translation>在 %2 之后追加 %1</translation>
    </message>
    <message>
      <source>Approximate with Tanh</source>
      <translation>用 Tanh 近似</translation>
    </message>
    <message>
      <source>Attributes and Axes</source>
      <translation>属性与轴</translation>
    </message>
    <message>
      <source>Broadcast explicitly</source>
      <translation>显式广播</translation>
    </message>
    <message>
      <source>Broadcast without Expand</source>
      <translation>不使用 Expand 进行广播</translation>
    </message>
    <message>
      <source>Bypass %1</source>
      <translation>旁路 %1</translation>
    </message>
    <message>
      <source>Cast an input at once</source>
      <translation>在输入处立即转换类型</translation>
    </message>
    <message>
      <source>Cast the input at once</source>
      <translation>在该输入处立即转换类型</translation>
    </message>
    <message>
      <source>Cast to int32 first</source>
      <translation>先转换为 int32</translation>
    </message>
    <message>
      <source>Cast to int64 first</source>
      <translation>先转换为 int64</translation>
    </message>
    <message>
      <source>Choose the sign with a Where</source>
      <translation>用 Where 选择符号</translation>
    </message>
    <message>
      <source>Collect what the loop appends in a scan output</source>
      <translation>把循环追加的内容收集到扫描输出中</translation>
    </message>
    <message>
      <source>Compute a shared operand again for it</source>
      <translation>为它重新计算共用的操作数</translation>
    </message>
    <message>
      <source>Compute equal dimensions once</source>
      <translation>相等的维度只计算一次</translation>
    </message>
    <message>
      <source>Compute half of the output channels at a time</source>
      <translation>每次计算一半的输出通道</translation>
    </message>
    <message>
      <source>Compute in float16</source>
      <translation>以 float16 计算</translation>
    </message>
    <message>
      <source>Compute in floats between DQ and Q</source>
      <translation>在 DQ 与 Q 之间用浮点数计算</translation>
    </message>
    <message>
      <source>Compute one more column, then crop</source>
      <translation>多算一列，再裁掉</translation>
    </message>
    <message>
      <source>Compute the dynamic quantization in floats</source>
      <translation>用浮点数计算动态量化</translation>
    </message>
    <message>
      <source>Compute the linear layer on a matrix</source>
      <translation>在矩阵上计算线性层</translation>
    </message>
    <message>
      <source>Connect %1 to %2</source>
      <translation>将 %1 连接到 %2</translation>
    </message>
    <message>
      <source>Convert to IR version %1</source>
      <translation>转换到 IR 版本 %1</translation>
    </message>
    <message>
      <source>Convert to opset %1</source>
      <translation>转换到 opset %1</translation>
    </message>
    <message>
      <source>Convert to the target's IR version</source>
      <translation>转换到目标平台的 IR 版本</translation>
    </message>
    <message>
      <source>Convert to the target's opset</source>
      <translation>转换到目标平台的 opset</translation>
    </message>
    <message>
      <source>Convolve an image that is one column wide</source>
      <translation>对宽度为一列的图像做卷积</translation>
    </message>
    <message>
      <source>Convolve the layers of the volume as images</source>
      <translation>将体数据的各层作为图像做卷积</translation>
    </message>
    <message>
      <source>Copy by multiplying by 1</source>
      <translation>通过乘以 1 来复制</translation>
    </message>
    <message>
      <source>Correct a stored type or shape</source>
      <translation>更正存储的类型或形状</translation>
    </message>
    <message>
      <source>Correct the IR version</source>
      <translation>更正 IR 版本</translation>
    </message>
    <message>
      <source>Correct the stored shapes</source>
      <translation>更正存储的形状</translation>
    </message>
    <message>
      <source>Count the axes from the front</source>
      <translation>从前往后对轴计数</translation>
    </message>
    <message>
      <source>Count the indices from the front</source>
      <translation>从前往后对索引计数</translation>
    </message>
    <message>
      <source>Cut the data to the size of the indices</source>
      <translation>把数据裁到索引的大小</translation>
    </message>
    <message>
      <source>Declare %1 as %2</source>
      <translation>将 %1 声明为 %2</translation>
    </message>
    <message>
      <source>Decompose</source>
      <translation>分解</translation>
    </message>
    <message>
      <source>Delete %1</source>
      <translation>删除 %1</translation>
    </message>
    <message>
      <source>Dequantize its weights by blocks</source>
      <translation>按块反量化其权重</translation>
    </message>
    <message>
      <source>Divide instead of multiplying by a reciprocal</source>
      <translation>用除法代替乘以倒数</translation>
    </message>
    <message>
      <source>Drop the guard, so that a row without any key gives NaN</source>
      <translation>去掉保护，没有任何键的行将得到 NaN</translation>
    </message>
    <message>
      <source>Drop the reduced axes, then restore them</source>
      <translation>先去掉归约的轴，再将其恢复</translation>
    </message>
    <message>
      <source>Edit %1: %2</source>
      <translation>编辑 %1：%2</translation>
    </message>
    <message>
      <source>Embed a tensor</source>
      <translation>嵌入张量</translation>
    </message>
    <message>
      <source>Embed the external data</source>
      <translation>嵌入外部数据</translation>
    </message>
    <message>
      <source>Feed %1 inputs as %2</source>
      <translation>将 %1 输入改为以 %2 传入</translation>
    </message>
    <message>
      <source>Feed int64 inputs as int32</source>
      <translation>将 int64 输入改为以 int32 传入</translation>
    </message>
    <message>
      <source>Feed uint8 inputs as float32</source>
      <translation>将 uint8 输入改为以 float32 传入</translation>
    </message>
    <message>
      <source>Fill the channels up to a multiple of 4, then crop</source>
      <translation>把通道数补到 4 的倍数，再裁掉</translation>
    </message>
    <message>
      <source>Fill the gaps of the kernel with zeros</source>
      <translation>用零填充卷积核的空隙</translation>
    </message>
    <message>
      <source>Find NaN by comparing</source>
      <translation>通过比较查找 NaN</translation>
    </message>
    <message>
      <source>Find the last of the sorted values apart</source>
      <translation>单独求出排序后的最后一个值</translation>
    </message>
    <message>
      <source>Find the nonzero elements by CumSum and ScatterElements</source>
      <translation>用 CumSum 和 ScatterElements 查找非零元素</translation>
    </message>
    <message>
      <source>Fold constants</source>
      <translation>折叠常量</translation>
    </message>
    <message>
      <source>Fold shape arithmetic</source>
      <translation>折叠形状计算</translation>
    </message>
    <message>
      <source>Fold the preprocessing into a Conv</source>
      <translation>将预处理折叠进 Conv</translation>
    </message>
    <message>
      <source>Folding and Decomposing</source>
      <translation>折叠与分解</translation>
    </message>
    <message>
      <source>Follow the batch</source>
      <translation>跟随批大小</translation>
    </message>
    <message>
      <source>Fuse MatMul and Add into Gemm</source>
      <translation>将 MatMul 和 Add 融合为 Gemm</translation>
    </message>
    <message>
      <source>Fuse Pad into Conv</source>
      <translation>将 Pad 融合进 Conv</translation>
    </message>
    <message>
      <source>Fuse Transpose into Gemm</source>
      <translation>将 Transpose 融合进 Gemm</translation>
    </message>
    <message>
      <source>Fuse a normalization, scale or bias into the weights</source>
      <translation>将归一化、缩放或偏置融合进权重</translation>
    </message>
    <message>
      <source>Fuse into DepthToSpace</source>
      <translation>融合为 DepthToSpace</translation>
    </message>
    <message>
      <source>Fuse into Gelu</source>
      <translation>融合为 Gelu</translation>
    </message>
    <message>
      <source>Fuse into HardSwish</source>
      <translation>融合为 HardSwish</translation>
    </message>
    <message>
      <source>Fuse into LayerNormalization or RMSNormalization</source>
      <translation>融合为 LayerNormalization 或 RMSNormalization</translation>
    </message>
    <message>
      <source>Fuse into LpNormalization, which differs for vectors near 0</source>
      <translation>融合为 LpNormalization，向量接近 0 时结果会不同</translation>
    </message>
    <message>
      <source>Fuse its activation or normalization into one operator</source>
      <translation>将其激活函数或归一化融合为一个算子</translation>
    </message>
    <message>
      <source>Fusions and Approximations</source>
      <translation>融合与近似</translation>
    </message>
    <message>
      <source>Give Casts and constants the type that their readers need</source>
      <translation>将 Cast 和常量改为其使用方所需的类型</translation>
    </message>
    <message>
      <source>Give a unique name</source>
      <translation>赋予唯一名称</translation>
    </message>
    <message>
      <source>Give an operand the type of the others</source>
      <translation>将某个操作数改为与其他操作数相同的类型</translation>
    </message>
    <message>
      <source>Give it its own copy of a shared constant</source>
      <translation>为其单独复制一份共享常量</translation>
    </message>
    <message>
      <source>Give it three axes and no bias</source>
      <translation>改为三个轴且不带偏置</translation>
    </message>
    <message>
      <source>Give one scale for the whole tensor</source>
      <translation>整个张量使用一个缩放系数</translation>
    </message>
    <message>
      <source>Give scales in place of sizes</source>
      <translation>用 scales 代替 sizes</translation>
    </message>
    <message>
      <source>Give sizes in place of scales</source>
      <translation>用 sizes 代替 scales</translation>
    </message>
    <message>
      <source>Give the bias an entry for each column</source>
      <translation>为每一列各提供一个偏置值</translation>
    </message>
    <message>
      <source>Give the cache %1 slots</source>
      <translation>为缓存设置 %1 个槽位</translation>
    </message>
    <message>
      <source>Give the operands one rank</source>
      <translation>统一操作数的秩</translation>
    </message>
    <message>
      <source>Import %1 at version %2</source>
      <translation>导入 %1 的版本 %2</translation>
    </message>
    <message>
      <source>Import a domain</source>
      <translation>导入域</translation>
    </message>
    <message>
      <source>Import the domain</source>
      <translation>导入该域</translation>
    </message>
    <message>
      <source>Inline a function</source>
      <translation>内联函数</translation>
    </message>
    <message>
      <source>Inline a function or branch</source>
      <translation>内联函数或分支</translation>
    </message>
    <message>
      <source>Inline all functions</source>
      <translation>内联所有函数</translation>
    </message>
    <message>
      <source>Inline the branch that is always taken</source>
      <translation>内联始终执行的分支</translation>
    </message>
    <message>
      <source>Insert %1</source>
      <translation>插入 %1</translation>
    </message>
    <message>
      <source>Join the leading constants first</source>
      <translation>先拼接开头的常量</translation>
    </message>
    <message>
      <source>Join two axes</source>
      <translation>合并两个轴</translation>
    </message>
    <message>
      <source>Keep in float32</source>
      <translation>保留为 float32</translation>
    </message>
    <message>
      <source>Keep it from being fused, by multiplying by 1</source>
      <translation>乘以 1，使其不被融合</translation>
    </message>
    <message>
      <source>Keep it from being fused, by negating both factors</source>
      <translation>把两个因子都取负，使其不被融合</translation>
    </message>
    <message>
      <source>Keep it from being fused, with a Max</source>
      <translation>加一个 Max，使其不被融合</translation>
    </message>
    <message>
      <source>Keep it from being fused, with an Identity</source>
      <translation>用 Identity 阻止其被融合</translation>
    </message>
    <message>
      <source>Keep the reduced axes, then squeeze them</source>
      <translation>先保留归约的轴，再将其压缩掉</translation>
    </message>
    <message>
      <source>Keep the tensors at rank 4 or less</source>
      <translation>使张量的秩不超过 4</translation>
    </message>
    <message>
      <source>Leave only symmetric pads in the node</source>
      <translation>节点中只保留对称填充</translation>
    </message>
    <message>
      <source>Leave out attributes without effect</source>
      <translation>省略不起作用的属性</translation>
    </message>
    <message>
      <source>Leave out empty inputs and unused outputs</source>
      <translation>省略空输入和未使用的输出</translation>
    </message>
    <message>
      <source>Leave out inputs without effect</source>
      <translation>省略不起作用的输入</translation>
    </message>
    <message>
      <source>Leave out tensors that are always empty</source>
      <translation>省略始终为空的张量</translation>
    </message>
    <message>
      <source>Leave out the default attributes</source>
      <translation>省略取默认值的属性</translation>
    </message>
    <message>
      <source>Leave out the dynamic quantization of the activations</source>
      <translation>省略激活值的动态量化</translation>
    </message>
    <message>
      <source>Leave out the rounding of integers</source>
      <translation>去掉对整数的取整</translation>
    </message>
    <message>
      <source>Leave out zero states and full lengths</source>
      <translation>省略全零状态和等于全长的序列长度</translation>
    </message>
    <message>
      <source>Leave the quantization out</source>
      <translation>省略量化</translation>
    </message>
    <message>
      <source>Look it up on the host</source>
      <translation>改在主机上查表</translation>
    </message>
    <message>
      <source>Look the tables up at once</source>
      <translation>一次查完这些表</translation>
    </message>
    <message>
      <source>Make %1 an input</source>
      <translation>将 %1 设为输入</translation>
    </message>
    <message>
      <source>Make %1 take pixels</source>
      <translation>让 %1 接收像素</translation>
    </message>
    <message>
      <source>Make a layer of each direction</source>
      <translation>每个方向各用一层</translation>
    </message>
    <message>
      <source>Make a node of each group</source>
      <translation>每个分组各用一个节点</translation>
    </message>
    <message>
      <source>Make each RMS normalization one node, at opset 23</source>
      <translation>在 opset 23 下将每个 RMS 归一化变为一个节点</translation>
    </message>
    <message>
      <source>Make it one RMSNormalization</source>
      <translation>变为一个 RMSNormalization</translation>
    </message>
    <message>
      <source>Make names unique</source>
      <translation>使名称唯一</translation>
    </message>
    <message>
      <source>Make the batch dynamic</source>
      <translation>将批大小设为动态</translation>
    </message>
    <message>
      <source>Make the input %1 a constant</source>
      <translation>将输入 %1 设为常量</translation>
    </message>
    <message>
      <source>Make the mask finite</source>
      <translation>将掩码改为有限值</translation>
    </message>
    <message>
      <source>Make the shape of a Reshape constant</source>
      <translation>将 Reshape 的形状改为常量</translation>
    </message>
    <message>
      <source>Make the shape of an Expand constant</source>
      <translation>将 Expand 的形状改为常量</translation>
    </message>
    <message>
      <source>Merge Casts</source>
      <translation>合并 Cast</translation>
    </message>
    <message>
      <source>Merge Concats</source>
      <translation>合并 Concat</translation>
    </message>
    <message>
      <source>Merge Gather and Unsqueeze</source>
      <translation>合并 Gather 和 Unsqueeze</translation>
    </message>
    <message>
      <source>Merge Slices</source>
      <translation>合并 Slice</translation>
    </message>
    <message>
      <source>Merge Transposes</source>
      <translation>合并 Transpose</translation>
    </message>
    <message>
      <source>Merge changes of shape</source>
      <translation>合并形状变换</translation>
    </message>
    <message>
      <source>Merge constant factors</source>
      <translation>合并常量系数</translation>
    </message>
    <message>
      <source>Merge equal constants</source>
      <translation>合并相同的常量</translation>
    </message>
    <message>
      <source>Merge equal nodes</source>
      <translation>合并相同的节点</translation>
    </message>
    <message>
      <source>Merge with %1</source>
      <translation>与 %1 合并</translation>
    </message>
    <message>
      <source>Move %1 to position %2</source>
      <translation>将 %1 移到位置 %2</translation>
    </message>
    <message>
      <source>Move a factor into the weights</source>
      <translation>将系数并入权重</translation>
    </message>
    <message>
      <source>Move boxes without area out of the way</source>
      <translation>移开面积为零的框</translation>
    </message>
    <message>
      <source>Move factors and transpositions into the operands</source>
      <translation>将系数和转置移入操作数</translation>
    </message>
    <message>
      <source>Move the elements as float32</source>
      <translation>以 float32 搬运元素</translation>
    </message>
    <message>
      <source>Move the elements between DQ and Q</source>
      <translation>在 DQ 与 Q 之间移动元素</translation>
    </message>
    <message>
      <source>Move the last axes of size 1 to the front</source>
      <translation>把末尾大小为 1 的轴移到最前面</translation>
    </message>
    <message>
      <source>Move the weights between int8 and uint8</source>
      <translation>在 int8 与 uint8 之间转换权重</translation>
    </message>
    <message>
      <source>Multiply by a copy of the tensor</source>
      <translation>乘以该张量的副本</translation>
    </message>
    <message>
      <source>Multiply in steps that fit float16</source>
      <translation>分几步相乘，使每步都在 float16 范围内</translation>
    </message>
    <message>
      <source>Normalize over the last axes</source>
      <translation>在最后几个轴上归一化</translation>
    </message>
    <message>
      <source>Operands and Padding</source>
      <translation>操作数与填充</translation>
    </message>
    <message>
      <source>Other Operators</source>
      <translation>其他算子</translation>
    </message>
    <message>
      <source>Pad before averaging</source>
      <translation>先填充再求平均</translation>
    </message>
    <message>
      <source>Pad both sides alike, then crop</source>
      <translation>两侧等量填充后再裁剪</translation>
    </message>
    <message>
      <source>Pad in place of ceil_mode</source>
      <translation>用填充代替 ceil_mode</translation>
    </message>
    <message>
      <source>Pad or crop in a node of its own</source>
      <translation>用单独的节点填充或裁剪</translation>
    </message>
    <message numerus="yes">
      <source>Paste %n node(s)</source>
      <translation>
        <numerusform>粘贴 %n 个节点</numerusform>
      </translation>
    </message>
    <message>
      <source>Pick the elements between DQ and Q</source>
      <translation>在 DQ 与 Q 之间选取元素</translation>
    </message>
    <message>
      <source>Pick the elements with a Gather</source>
      <translation>用 Gather 选取元素</translation>
    </message>
    <message>
      <source>Pick the top values in two turns</source>
      <translation>分两轮选取排名靠前的值</translation>
    </message>
    <message>
      <source>Pool in two stages</source>
      <translation>分两级池化</translation>
    </message>
    <message>
      <source>Put the time axis first</source>
      <translation>将时间轴放在最前</translation>
    </message>
    <message>
      <source>Quantization</source>
      <translation>量化</translation>
    </message>
    <message>
      <source>Quantize to int8 in place of uint8</source>
      <translation>量化为 int8 以代替 uint8</translation>
    </message>
    <message>
      <source>Quantize to uint8 in place of int8</source>
      <translation>量化为 uint8 以代替 int8</translation>
    </message>
    <message>
      <source>Quantize with float arithmetic</source>
      <translation>用浮点运算进行量化</translation>
    </message>
    <message>
      <source>Ranks and Sizes</source>
      <translation>秩与大小</translation>
    </message>
    <message>
      <source>Reduce one axis at a time</source>
      <translation>每次归约一个轴</translation>
    </message>
    <message>
      <source>Remove a function</source>
      <translation>移除函数</translation>
    </message>
    <message>
      <source>Remove a node that does nothing</source>
      <translation>移除不起作用的节点</translation>
    </message>
    <message>
      <source>Remove a repeated operation</source>
      <translation>移除重复的运算</translation>
    </message>
    <message>
      <source>Remove an initializer from the inputs</source>
      <translation>从输入中移除一个初始化器</translation>
    </message>
    <message>
      <source>Remove an input that nothing reads</source>
      <translation>移除未被读取的输入</translation>
    </message>
    <message>
      <source>Remove initializers from the inputs</source>
      <translation>从输入中移除初始化器</translation>
    </message>
    <message>
      <source>Remove it, as it does nothing</source>
      <translation>移除它，因为它不起作用</translation>
    </message>
    <message>
      <source>Remove the import of %1</source>
      <translation>移除对 %1 的导入</translation>
    </message>
    <message>
      <source>Remove the input %1</source>
      <translation>移除输入 %1</translation>
    </message>
    <message>
      <source>Remove the metadata %1</source>
      <translation>移除元数据 %1</translation>
    </message>
    <message>
      <source>Remove the output %1</source>
      <translation>移除输出 %1</translation>
    </message>
    <message>
      <source>Remove what nothing uses</source>
      <translation>移除未使用的内容</translation>
    </message>
    <message>
      <source>Rename %1 to %2</source>
      <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
      <source>Rename shared constants</source>
      <translation>重命名共享常量</translation>
    </message>
    <message>
      <source>Repairs</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Repeat it by multiplying with ones</source>
      <translation>通过乘以全 1 张量来重复</translation>
    </message>
    <message>
      <source>Replace %1 with %2</source>
      <translation>将 %1 替换为 %2</translation>
    </message>
    <message>
      <source>Replace sequences by tensors</source>
      <translation>用张量代替序列</translation>
    </message>
    <message>
      <source>Reshape the loop's counter to a scalar</source>
      <translation>把循环计数器变形为标量</translation>
    </message>
    <message>
      <source>Resize by asymmetric coordinates</source>
      <translation>按 asymmetric 坐标缩放</translation>
    </message>
    <message>
      <source>Resize by half_pixel coordinates</source>
      <translation>按 half_pixel 坐标缩放</translation>
    </message>
    <message>
      <source>Restate a node whose shape ONNX misreads</source>
      <translation>改写形状被 ONNX 误判的节点</translation>
    </message>
    <message>
      <source>Rewrite %1 as text</source>
      <translation>以文本方式改写 %1</translation>
    </message>
    <message>
      <source>Rewrite %1 as text, in %2 places</source>
      <translation>以文本方式改写 %1，共 %2 处</translation>
    </message>
    <message>
      <source>Round or compare before the Cast</source>
      <translation>在 Cast 之前取整或比较</translation>
    </message>
    <message>
      <source>Run forward over the reversed sequence</source>
      <translation>在反转后的序列上正向运行</translation>
    </message>
    <message>
      <source>Run the branch without its test for an empty tensor</source>
      <translation>直接执行分支，不再判断张量是否为空</translation>
    </message>
    <message>
      <source>Sample the regions with Gather</source>
      <translation>用 Gather 对区域采样</translation>
    </message>
    <message>
      <source>Save each weight in a file of its own</source>
      <translation>将每个权重保存到单独的文件</translation>
    </message>
    <message>
      <source>Save the weights in one data file</source>
      <translation>将权重保存到一个数据文件</translation>
    </message>
    <message>
      <source>Set %1</source>
      <translation>设置 %1</translation>
    </message>
    <message>
      <source>Set %1 to %2</source>
      <translation>将 %1 设为 %2</translation>
    </message>
    <message>
      <source>Set element %2 of %1 to %3</source>
      <translation>将 %1 的元素 %2 设为 %3</translation>
    </message>
    <message>
      <source>Set the batch to %1</source>
      <translation>将批大小设为 %1</translation>
    </message>
    <message>
      <source>Set the metadata %1</source>
      <translation>设置元数据 %1</translation>
    </message>
    <message>
      <source>Set the shape of %1 to %2</source>
      <translation>将 %1 的形状设为 %2</translation>
    </message>
    <message>
      <source>Set the values of %1</source>
      <translation>设置 %1 的值</translation>
    </message>
    <message>
      <source>Shift a quantized tensor and its zero point</source>
      <translation>平移量化张量及其零点</translation>
    </message>
    <message>
      <source>Slice one axis at a time</source>
      <translation>每次只对一个轴切片</translation>
    </message>
    <message>
      <source>Sort the nodes</source>
      <translation>对节点排序</translation>
    </message>
    <message>
      <source>Spell its activation or normalization as PyTorch does</source>
      <translation>按 PyTorch 的写法表示其激活函数或归一化</translation>
    </message>
    <message>
      <source>Squeeze only the axes that are fixed at 1</source>
      <translation>只压缩大小固定为 1 的轴</translation>
    </message>
    <message>
      <source>State a fitting IR version</source>
      <translation>声明合适的 IR 版本</translation>
    </message>
    <message>
      <source>State it for all axes</source>
      <translation>为所有轴显式指定</translation>
    </message>
    <message>
      <source>Store a Constant as an initializer</source>
      <translation>将 Constant 存为初始化器</translation>
    </message>
    <message>
      <source>Store bool constants as numbers</source>
      <translation>将 bool 常量存为数字</translation>
    </message>
    <message>
      <source>Store the weights as a linear layer does</source>
      <translation>按线性层的方式存储权重</translation>
    </message>
    <message>
      <source>Store the weights as floats</source>
      <translation>将权重存为浮点数</translation>
    </message>
    <message>
      <source>Subtract the remainder before dividing</source>
      <translation>先减去余数再相除</translation>
    </message>
    <message>
      <source>Sum over half of the input channels at a time</source>
      <translation>每次对一半的输入通道求和</translation>
    </message>
    <message>
      <source>Suppress overlapping boxes in a Loop</source>
      <translation>在 Loop 中抑制重叠的框</translation>
    </message>
    <message>
      <source>Swap the branches of Where instead of negating</source>
      <translation>交换 Where 的分支以代替取反</translation>
    </message>
    <message>
      <source>Take %1 for %2</source>
      <translation>用 %1 作为 %2</translation>
    </message>
    <message>
      <source>Take floats in place of bytes</source>
      <translation>以浮点数代替字节作为输入</translation>
    </message>
    <message>
      <source>Take half of the parts at a time</source>
      <translation>每次处理各部分中的一半</translation>
    </message>
    <message>
      <source>Take the suppression out of its If, and do it in a Loop</source>
      <translation>将抑制操作移出所在的 If，改在 Loop 中进行</translation>
    </message>
    <message>
      <source>Turn %1 into %2</source>
      <translation>将 %1 转为 %2</translation>
    </message>
    <message>
      <source>Turn Slices into a Split</source>
      <translation>将多个 Slice 转为一个 Split</translation>
    </message>
    <message>
      <source>Turn all floats into float32, whatever depends on their rounding</source>
      <translation>将所有浮点类型转为 float32，即使有结果依赖其舍入</translation>
    </message>
    <message>
      <source>Turn bfloat16 into float32</source>
      <translation>将 bfloat16 转为 float32</translation>
    </message>
    <message>
      <source>Turn float16 into float32</source>
      <translation>将 float16 转为 float32</translation>
    </message>
    <message>
      <source>Turn float64 into float32</source>
      <translation>将 float64 转为 float32</translation>
    </message>
    <message>
      <source>Turn it into ArgMax</source>
      <translation>转为 ArgMax</translation>
    </message>
    <message>
      <source>Turn it into Clip</source>
      <translation>转为 Clip</translation>
    </message>
    <message>
      <source>Turn it into Div and Floor, which can be off by the divisor</source>
      <translation>转为 Div 和 Floor，结果可能相差一个除数</translation>
    </message>
    <message>
      <source>Turn it into Flatten and Squeeze</source>
      <translation>改为 Flatten 和 Squeeze</translation>
    </message>
    <message>
      <source>Turn it into Gather</source>
      <translation>转为 Gather</translation>
    </message>
    <message>
      <source>Turn it into Gemm</source>
      <translation>转为 Gemm</translation>
    </message>
    <message>
      <source>Turn it into InstanceNormalization</source>
      <translation>转为 InstanceNormalization</translation>
    </message>
    <message>
      <source>Turn it into MatMul</source>
      <translation>转为 MatMul</translation>
    </message>
    <message>
      <source>Turn it into Max and Min</source>
      <translation>转为 Max 和 Min</translation>
    </message>
    <message>
      <source>Turn it into Mul and ReduceSum</source>
      <translation>改为 Mul 和 ReduceSum</translation>
    </message>
    <message>
      <source>Turn it into Reshape</source>
      <translation>转为 Reshape</translation>
    </message>
    <message>
      <source>Turn it into Reshape and Concat</source>
      <translation>转为 Reshape 和 Concat</translation>
    </message>
    <message>
      <source>Turn it into Slice</source>
      <translation>转为 Slice</translation>
    </message>
    <message>
      <source>Turn it into Slice and Concat</source>
      <translation>转为 Slice 和 Concat</translation>
    </message>
    <message>
      <source>Turn it into Tanh</source>
      <translation>转为 Tanh</translation>
    </message>
    <message>
      <source>Turn it into Xor and Not</source>
      <translation>改为 Xor 和 Not</translation>
    </message>
    <message>
      <source>Turn it into a 1×1 Conv</source>
      <translation>转为 1×1 Conv</translation>
    </message>
    <message>
      <source>Turn it into a Conv of the spread input</source>
      <translation>转为对插零后的输入做 Conv</translation>
    </message>
    <message>
      <source>Turn it into arithmetic, which gives NaN if the side not chosen is NaN or Inf</source>
      <translation>转为算术运算，若未选中的一侧为 NaN 或 Inf，则结果为 NaN</translation>
    </message>
    <message>
      <source>Turn negative pads into a Slice</source>
      <translation>将负填充转为 Slice</translation>
    </message>
    <message>
      <source>Types</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Unroll the loop</source>
      <translation>展开循环</translation>
    </message>
    <message>
      <source>Use %2 in place of %1</source>
      <translation>用 %2 代替 %1</translation>
    </message>
    <message>
      <source>Use int32 indices</source>
      <translation>使用 int32 索引</translation>
    </message>
    <message>
      <source>Use the 2-D form</source>
      <translation>使用二维形式</translation>
    </message>
    <message>
      <source>Use the opset that it needs</source>
      <translation>使用其所需的 opset</translation>
    </message>
    <message>
      <source>Versions and Inputs</source>
      <translation>版本与输入</translation>
    </message>
    <message>
      <source>Ways Round an Importer's Faults</source>
      <translation>绕过导入器的缺陷</translation>
    </message>
    <message>
      <source>Work on a matrix, not on a vector or scalar</source>
      <translation>改在矩阵而非向量或标量上运算</translation>
    </message>
    <message>
      <source>Work on each half of the axis</source>
      <translation>分别在轴的两半上运算</translation>
    </message>
    <message>
      <source>Work on the last axis</source>
      <translation>改在最后一个轴上运算</translation>
    </message>
    <message>
      <source>Write a vector as a matrix</source>
      <translation>将向量写成矩阵</translation>
    </message>
    <message>
      <source>Write it as this opset has it</source>
      <translation>按此 opset 的形式改写</translation>
    </message>
    <message>
      <source>Write out its result, which is 1</source>
      <translation>直接写出其结果 1</translation>
    </message>
    <message>
      <source>Write out the axes</source>
      <translation>显式写出轴</translation>
    </message>
    <message>
      <source>Write out the bounds</source>
      <translation>显式写出边界</translation>
    </message>
    <message>
      <source>Write out the default attributes</source>
      <translation>显式写出取默认值的属性</translation>
    </message>
    <message>
      <source>Write out the initial states and the bias</source>
      <translation>显式写出初始状态和偏置</translation>
    </message>
    <message>
      <source>Write out the kernel's shape</source>
      <translation>显式写出核的形状</translation>
    </message>
    <message>
      <source>Write out the optional inputs</source>
      <translation>显式写出可选输入</translation>
    </message>
    <message>
      <source>Write out the pads</source>
      <translation>显式写出填充</translation>
    </message>
    <message>
      <source>Write out the shape</source>
      <translation>显式写出形状</translation>
    </message>
    <message>
      <source>Write out the sizes of the parts</source>
      <translation>显式写出各部分的大小</translation>
    </message>
  </context>
  <context>
    <name>opmend::PlanList</name>
    <message>
      <source>Count</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步骤</translation>
    </message>
  </context>
  <context>
    <name>opmend::PreviewDialog</name>
    <message>
      <source>%1, as planned</source>
      <translation>%1（按计划修改后）</translation>
    </message>
    <message>
      <source>&amp;Apply</source>
      <translation>应用(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Export Slide…</source>
      <translation>导出幻灯片(&amp;E)…</translation>
    </message>
    <message>
      <source>Apply An&amp;yway</source>
      <translation>仍然应用(&amp;Y)</translation>
    </message>
    <message>
      <source>Apply it although the results differ. The history records that.</source>
      <translation>即使结果不一致也应用。历史中会记录这一点。</translation>
    </message>
    <message>
      <source>Apply, Then %1…</source>
      <translation>应用，然后%1…</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>正在比较…</translation>
    </message>
    <message>
      <source>Export Slide</source>
      <translation>导出幻灯片</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Planning…</source>
      <translation>正在规划…</translation>
    </message>
    <message>
      <source>The target wants fixed sizes.</source>
      <translation>目标平台要求固定大小。</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>没有需要更改的内容。</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>正在验证…</translation>
    </message>
    <message>
      <source>Wrote %1.</source>
      <translation>已写入 %1。</translation>
    </message>
    <message>
      <source>before and after</source>
      <translation>前后对比</translation>
    </message>
  </context>
  <context>
    <name>opmend::ProblemsPanel</name>
    <message>
      <source>Ask the Toolchain</source>
      <translation>询问工具链</translation>
    </message>
    <message>
      <source>Choose a target in the toolbar to see what it would refuse.</source>
      <translation>在工具栏中选择目标平台，即可查看它会拒绝哪些内容。</translation>
    </message>
    <message>
      <source>Fix with the Toolchain</source>
      <translation>借助工具链修复</translation>
    </message>
    <message>
      <source>Has a toolchain refused it? Its log leads to the node.</source>
      <translation>模型被工具链拒绝了？可通过其日志定位到节点。</translation>
    </message>
    <message>
      <source>Pin the Sizes</source>
      <translation>固定大小</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message numerus="yes">
      <source>The Findings panel has %n more.</source>
      <translation>
        <numerusform>“诊断项”面板中还有 %n 项。</numerusform>
      </translation>
    </message>
    <message>
      <source>The profile has low confidence.</source>
      <translation>该平台描述文件的置信度较低。</translation>
    </message>
  </context>
  <context>
    <name>opmend::Recovery</name>
    <message>
      <source>A crash would lose the unsaved edits. %1</source>
      <translation>如果程序崩溃，未保存的编辑将会丢失。%1</translation>
    </message>
  </context>
  <context>
    <name>opmend::RichText</name>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
  </context>
  <context>
    <name>opmend::RunController</name>
    <message>
      <source>Archive with the reduced model (*.zip)</source>
      <translation>含缩减后模型的压缩包 (*.zip)</translation>
    </message>
    <message>
      <source>Archive with the whole model (*.zip)</source>
      <translation>含完整模型的压缩包 (*.zip)</translation>
    </message>
    <message>
      <source>Opmend looks for a smallest part of the model that fails in the same way. Who judges?</source>
      <translation>Opmend 将查找模型中以相同方式失败的最小部分。由谁来判定？</translation>
    </message>
    <message>
      <source>Page (*.html)</source>
      <translation>网页 (*.html)</translation>
    </message>
    <message>
      <source>Reduce</source>
      <translation>缩减</translation>
    </message>
    <message>
      <source>Reducing…</source>
      <translation>正在缩减…</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
    <message>
      <source>Save random &amp;weights in place of the real ones</source>
      <translation>保存随机权重以代替真实权重(&amp;W)</translation>
    </message>
    <message>
      <source>Save the Reduced Model As</source>
      <translation>将缩减后的模型另存为</translation>
    </message>
    <message>
      <source>The Target's &amp;Toolchain</source>
      <translation>目标平台的工具链(&amp;T)</translation>
    </message>
    <message>
      <source>Tracing…</source>
      <translation>正在追踪…</translation>
    </message>
    <message>
      <source>Write Report</source>
      <translation>生成报告</translation>
    </message>
    <message>
      <source>Writing the report…</source>
      <translation>正在生成报告…</translation>
    </message>
    <message>
      <source>Wrote %1.</source>
      <translation>已写入 %1。</translation>
    </message>
  </context>
  <context>
    <name>opmend::RunPanel</name>
    <message>
      <source>Double-click one for its values.</source>
      <translation>双击任一项可查看其值。</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Results of the run</source>
      <translation>运行结果</translation>
    </message>
    <message>
      <source>Runs the model in ONNX Runtime, on random inputs or yours.</source>
      <translation>使用随机输入或您提供的输入，在 ONNX Runtime 中运行模型。</translation>
    </message>
    <message>
      <source>Slowest nodes</source>
      <translation>最慢的节点</translation>
    </message>
  </context>
  <context>
    <name>opmend::Session</name>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Editing…</source>
      <translation>正在编辑…</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>正在验证…</translation>
    </message>
    <message>
      <source>Wait until this has finished, or cancel it: %1</source>
      <translation>请等待此操作完成，或将其取消：%1</translation>
    </message>
  </context>
  <context>
    <name>opmend::SizeFields</name>
    <message>
      <source>A sequence of 1 makes the step for one token, and a longer one the step for a prompt.</source>
      <translation>序列长度为 1 得到单个 token 的步骤，更长则得到提示词的步骤。</translation>
    </message>
    <message>
      <source>Slots of the cache</source>
      <translation>缓存槽位数</translation>
    </message>
    <message>
      <source>dynamic</source>
      <translation>动态</translation>
    </message>
  </context>
  <context>
    <name>opmend::SplitDialog</name>
    <message numerus="yes">
      <source>%n tensor(s) would pass between the parts. They are verified in a chain before they are written.</source>
      <translation>
        <numerusform>各部分之间将传递 %n 个张量。写入前会将各部分串联验证。</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Write the Parts…</source>
      <translation>写入各部分(&amp;W)…</translation>
    </message>
    <message>
      <source>Move to the &amp;Earlier Part</source>
      <translation>移到前一部分(&amp;E)</translation>
    </message>
    <message>
      <source>Move to the &amp;Later Part</source>
      <translation>移到后一部分(&amp;L)</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Part</source>
      <translation>部分</translation>
    </message>
    <message>
      <source>Parts</source>
      <translation>各部分</translation>
    </message>
    <message>
      <source>Planning…</source>
      <translation>正在规划…</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Split %1</source>
      <translation>拆分 %1</translation>
    </message>
    <message>
      <source>That would leave only one part.</source>
      <translation>这样将只剩一个部分。</translation>
    </message>
    <message numerus="yes">
      <source>The device would get %n node(s) that the target refuses.</source>
      <translation>
        <numerusform>设备将分到 %n 个被目标平台拒绝的节点。</numerusform>
      </translation>
    </message>
    <message>
      <source>To move a cut, click a node beside it. What it needs, or what needs it, goes along.</source>
      <translation>要移动切分点，请单击它旁边的节点。该节点所依赖的节点或依赖它的节点会一并移动。</translation>
    </message>
    <message>
      <source>on the device</source>
      <translation>在设备上</translation>
    </message>
    <message>
      <source>on the host</source>
      <translation>在主机上</translation>
    </message>
  </context>
  <context>
    <name>opmend::TargetSelector</name>
    <message>
      <source>None (ONNX only)</source>
      <translation>无（仅 ONNX）</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标平台</translation>
    </message>
  </context>
  <context>
    <name>opmend::TargetsPanel</name>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Device partitions</source>
      <translation>设备分区</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Fallbacks</source>
      <translation>回退</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标平台</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>目标平台</translation>
    </message>
    <message>
      <source>Unconfirmed</source>
      <translation>未确认</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>high</source>
      <translation>高</translation>
    </message>
    <message>
      <source>low</source>
      <translation>低</translation>
    </message>
    <message>
      <source>medium</source>
      <translation>中</translation>
    </message>
  </context>
  <context>
    <name>opmend::TensorPairView</name>
    <message>
      <source>%1, %2, on %3</source>
      <translation>%1，%2，样本 %3</translation>
    </message>
    <message>
      <source>All channels</source>
      <translation>所有通道</translation>
    </message>
    <message>
      <source>Channel</source>
      <translation>通道</translation>
    </message>
    <message>
      <source>Feature maps</source>
      <translation>特征图</translation>
    </message>
    <message>
      <source>It starts at the one with the largest error.</source>
      <translation>初始为误差最大的通道。</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
  </context>
  <context>
    <name>opmend::TensorView</name>
    <message>
      <source>First column</source>
      <translation>起始列</translation>
    </message>
    <message>
      <source>First row</source>
      <translation>起始行</translation>
    </message>
    <message>
      <source>Index on axis %1; below 0 is all of it</source>
      <translation>轴 %1 上的索引；小于 0 表示整个轴</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>That is more than a million values. Select fewer, or export them.</source>
      <translation>值的数量超过一百万。请少选一些，或将其导出。</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
  </context>
  <context>
    <name>opmend::TensorsPanel</name>
    <message>
      <source>Choose a constant.</source>
      <translation>请选择一个常量。</translation>
    </message>
    <message>
      <source>Constants</source>
      <translation>常量</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Export Values</source>
      <translation>导出值</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Heat Map</source>
      <translation>热力图</translation>
    </message>
    <message>
      <source>Import Values</source>
      <translation>导入值</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>NumPy arrays (*.npy)</source>
      <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
  </context>
  <context>
    <name>opmend::TestData</name>
    <message numerus="yes">
      <source>Test inputs: %n sample(s).</source>
      <translation>
        <numerusform>测试输入：%n 个样本。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The test inputs are those of last time: %n sample(s).</source>
      <translation>
        <numerusform>沿用上次的测试输入：%n 个样本。</numerusform>
      </translation>
    </message>
    <message>
      <source>The test inputs of last time cannot be used. %1</source>
      <translation>无法使用上次的测试输入。%1</translation>
    </message>
  </context>
  <context>
    <name>opmend::TextPanel</name>
    <message numerus="yes">
      <source>%n selected node(s).</source>
      <translation>
        <numerusform>已选择 %n 个节点。</numerusform>
      </translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Apply to All %1 Matching</source>
      <translation>应用到全部 %1 个匹配项</translation>
    </message>
    <message>
      <source>Ctrl+Enter applies the changes.</source>
      <translation>按 Ctrl+Enter 应用更改。</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>The header may give inputs and outputs shorter names.</source>
      <translation>可以在头部为输入和输出取更短的名称。</translation>
    </message>
    <message>
      <source>The model has changed since this text was written. Copy what you need, and revert.</source>
      <translation>生成此文本之后模型已更改。请复制所需内容，然后还原。</translation>
    </message>
    <message>
      <source>The whole graph.</source>
      <translation>整张图。</translation>
    </message>
  </context>
  <context>
    <name>opmend::ToolBar</name>
    <message>
      <source>&amp;Target</source>
      <translation>目标平台(&amp;T)</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>工具</translation>
    </message>
  </context>
  <context>
    <name>opmend::ToolchainController</name>
    <message>
      <source>&amp;Every Operator</source>
      <translation>所有算子(&amp;E)</translation>
    </message>
    <message>
      <source>Asking the toolchain…</source>
      <translation>正在询问工具链…</translation>
    </message>
    <message>
      <source>Choose a target first.</source>
      <translation>请先选择目标平台。</translation>
    </message>
    <message>
      <source>Mending with the toolchain…</source>
      <translation>正在借助工具链修复…</translation>
    </message>
    <message>
      <source>Opmend gives the toolchain small models, and writes its answers as a profile. Every operator takes a few thousand runs. You can stop at any time, and go on later with the same file.</source>
      <translation>Opmend 会向工具链提供小模型，并将其答复写成平台描述文件。探测所有算子需要运行数千次。您可以随时停止，之后用同一文件继续。</translation>
    </message>
    <message>
      <source>Probe</source>
      <translation>探测</translation>
    </message>
    <message>
      <source>Probing the toolchain…</source>
      <translation>正在探测工具链…</translation>
    </message>
    <message>
      <source>Profiles (*.yaml)</source>
      <translation>平台描述文件 (*.yaml)</translation>
    </message>
    <message>
      <source>Save the Profile As</source>
      <translation>平台描述文件另存为</translation>
    </message>
    <message>
      <source>Save the Smallest Failing Model As</source>
      <translation>最小失败模型另存为</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Say where it is under Toolchains, in File › Preferences.</source>
      <translation>请在“文件 › 首选项”的“工具链”中指定其位置。</translation>
    </message>
    <message>
      <source>This &amp;Model's Forms</source>
      <translation>此模型中的形式(&amp;M)</translation>
    </message>
    <message>
      <source>Wrote %1.</source>
      <translation>已写入 %1。</translation>
    </message>
    <message>
      <source>untried adapter</source>
      <translation>未经试用的适配器</translation>
    </message>
  </context>
  <context>
    <name>opmend::ToolchainsPage</name>
    <message>
      <source>&amp;Add…</source>
      <translation>添加(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Places to look in, before PATH</source>
      <translation>先于 PATH 查找的位置(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>移除(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Target</source>
      <translation>目标平台(&amp;T)</translation>
    </message>
    <message>
      <source>A command of your own is used in place of an adapter, with {} for the model. No shell reads it: put double quotes around an argument with spaces.</source>
      <translation>您自己的命令会代替适配器，其中用 {} 表示模型。命令不经 shell 解析：含空格的参数请用双引号括起。</translation>
    </message>
    <message>
      <source>Add a Place</source>
      <translation>添加位置</translation>
    </message>
    <message>
      <source>C&amp;ommand</source>
      <translation>命令(&amp;O)</translation>
    </message>
    <message>
      <source>Installed toolchains</source>
      <translation>已安装的工具链</translation>
    </message>
    <message>
      <source>Name a Python environment, or a prefix such as “docker exec NAME”, or both. A prefix needs a folder that both sides see: FOLDER, or FOLDER:INSIDE if its name differs there.</source>
      <translation>请指定 Python 环境或前缀（如“docker exec NAME”），也可同时指定。前缀需要一个两侧都能访问的文件夹：FOLDER；若它在内部的名称不同，则写作 FOLDER:INSIDE。</translation>
    </message>
    <message>
      <source>Name an environment or a prefix.</source>
      <translation>请指定环境或前缀。</translation>
    </message>
    <message>
      <source>Not found: %1.</source>
      <translation>未找到：%1。</translation>
    </message>
    <message>
      <source>Places</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Prefix</source>
      <translation>前缀</translation>
    </message>
    <message>
      <source>Python environment</source>
      <translation>Python 环境</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在查找…</translation>
    </message>
    <message>
      <source>Shared folder</source>
      <translation>共享文件夹</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标平台</translation>
    </message>
    <message>
      <source>Time li&amp;mit of a run</source>
      <translation>单次运行时限(&amp;M)</translation>
    </message>
    <message>
      <source>Toolchain</source>
      <translation>工具链</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>untried</source>
      <translation>未经试用</translation>
    </message>
  </context>
  <context>
    <name>opmend::Tr</name>
    <message>
      <source>%1 (all %2)</source>
      <translation>%1（全部 %2 处）</translation>
    </message>
    <message>
      <source>%1 (approximate)</source>
      <translation>%1（近似）</translation>
    </message>
    <message>
      <source>%1 (version %2) does not take %3 as its input “%4”.</source>
      <translation>%1（版本 %2）的输入“%4”不接受 %3。</translation>
    </message>
    <message>
      <source>%1 accepts at most %2 findings, but there are %3.</source>
      <translation>%1 最多接受 %2 个诊断项，但实际有 %3 个。</translation>
    </message>
    <message>
      <source>%1 alone is larger than the limit.</source>
      <translation>仅 %1 就已超出大小限制。</translation>
    </message>
    <message numerus="yes">
      <source>%1 and %n node(s) around it</source>
      <translation>
        <numerusform>%1 及其周围的 %n 个节点</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 belongs to the domain %2, which is not imported.</source>
      <translation>%1 属于域 %2，但该域未导入。</translation>
    </message>
    <message>
      <source>%1 belongs under %2.</source>
      <translation>%1 应放在 %2 下。</translation>
    </message>
    <message>
      <source>%1 broadcasts only from opset 8 on.</source>
      <translation>%1 从 opset 8 起才支持广播。</translation>
    </message>
    <message>
      <source>%1 can give other results if its input is rounded to float32.</source>
      <translation>若将输入舍入为 float32，%1 的结果可能不同。</translation>
    </message>
    <message>
      <source>%1 cannot be bypassed: that takes an input, and one output in use.</source>
      <translation>无法旁路 %1：它必须有输入，且只有一个输出被使用。</translation>
    </message>
    <message>
      <source>%1 cannot be converted to opset %2. %3</source>
      <translation>无法将 %1 转换到 opset %2。%3</translation>
    </message>
    <message>
      <source>%1 cannot be inlined. %2</source>
      <translation>无法内联 %1。%2</translation>
    </message>
    <message>
      <source>%1 cannot be loaded, so its installation is broken: %2</source>
      <translation>无法加载 %1，说明其安装已损坏：%2</translation>
    </message>
    <message>
      <source>%1 cannot be started.</source>
      <translation>无法启动 %1。</translation>
    </message>
    <message>
      <source>%1 cannot be used as ONNX Runtime: %2</source>
      <translation>%1 无法用作 ONNX Runtime：%2</translation>
    </message>
    <message>
      <source>%1 cannot load the first model: %2</source>
      <translation>%1 无法加载第一个模型：%2</translation>
    </message>
    <message>
      <source>%1 cannot load the model: %2</source>
      <translation>%1 无法加载模型：%2</translation>
    </message>
    <message>
      <source>%1 cannot load the original: %2</source>
      <translation>%1 无法加载原模型：%2</translation>
    </message>
    <message>
      <source>%1 cannot load the result: %2</source>
      <translation>%1 无法加载结果：%2</translation>
    </message>
    <message>
      <source>%1 cannot load the second model: %2</source>
      <translation>%1 无法加载第二个模型：%2</translation>
    </message>
    <message>
      <source>%1 cannot take (%2): %3</source>
      <translation>%1 无法接受（%2）：%3</translation>
    </message>
    <message>
      <source>%1 compared in %2 of ONNX Runtime %3, and the largest difference is %4 of a tensor's scale.</source>
      <translation>在 ONNX Runtime %3 的 %2中比较了 %1，最大差异为张量量级的 %4 倍。</translation>
    </message>
    <message>
      <source>%1 could not be written, so the folder is incomplete.</source>
      <translation>无法写入 %1，因此文件夹不完整。</translation>
    </message>
    <message>
      <source>%1 dB</source>
      <translation>%1 dB</translation>
    </message>
    <message>
      <source>%1 dB cannot be reached by keeping nodes in float. With all that have an error: %2.</source>
      <translation>将节点保留为浮点无法达到 %1 dB。保留所有有误差的节点时为：%2。</translation>
    </message>
    <message>
      <source>%1 device partitions</source>
      <translation>%1 个设备分区</translation>
    </message>
    <message>
      <source>%1 differs in %2</source>
      <translation>%1 的 %2 不同</translation>
    </message>
    <message>
      <source>%1 divides integers, and so rounds toward zero. The %2 that followed it may have meant another result.</source>
      <translation>%1 做的是整数除法，因此向零取整。原先跟在它后面的 %2 想要的可能是另一种结果。</translation>
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation>%1 不存在。</translation>
    </message>
    <message>
      <source>%1 does not fit the input “%2”, which is %3. %4</source>
      <translation>%1 不适合输入“%2”（%3）。%4</translation>
    </message>
    <message>
      <source>%1 failed because its installation is broken.</source>
      <translation>%1 因安装损坏而运行失败。</translation>
    </message>
    <message>
      <source>%1 failed while checking the model.</source>
      <translation>%1 在检查模型时失败。</translation>
    </message>
    <message>
      <source>%1 failed while compiling.</source>
      <translation>%1 在编译时失败。</translation>
    </message>
    <message>
      <source>%1 failed while importing the model.</source>
      <translation>%1 在导入模型时失败。</translation>
    </message>
    <message>
      <source>%1 failed while loading the file.</source>
      <translation>%1 在加载文件时失败。</translation>
    </message>
    <message>
      <source>%1 failed while quantizing.</source>
      <translation>%1 在量化时失败。</translation>
    </message>
    <message>
      <source>%1 failed while reading its config.</source>
      <translation>%1 在读取配置时失败。</translation>
    </message>
    <message>
      <source>%1 failed while running the model.</source>
      <translation>%1 在运行模型时失败。</translation>
    </message>
    <message>
      <source>%1 fails on trivial control models, so its installation or the command is at fault, and not your model: %2</source>
      <translation>%1 在极简的对照模型上也会失败，因此问题出在其安装或命令上，而非您的模型：%2</translation>
    </message>
    <message>
      <source>%1 for padding</source>
      <translation>填充值为 %1</translation>
    </message>
    <message>
      <source>%1 has %2 channel(s), but “%3”, %4, has %5 as %6.</source>
      <translation>%1 有 %2 个通道，但“%3”（%4）按 %6 布局有 %5 个。</translation>
    </message>
    <message>
      <source>%1 has %2 numbers for “%3”. Give one, or one for each of its %4 channels.</source>
      <translation>%1 为“%3”指定了 %2 个数值。请只指定一个，或为其 %4 个通道各指定一个。</translation>
    </message>
    <message>
      <source>%1 has changed on disk since it was opened, so its weights can no longer be trusted. Reload the model.</source>
      <translation>%1 打开后在磁盘上已被更改，其权重不再可信。请重新加载模型。</translation>
    </message>
    <message>
      <source>%1 has commas, and hb_mapper's manual asks for spaces. Release 1.24.3 takes both; others may not.</source>
      <translation>%1 含有逗号，而 hb_mapper 的手册要求使用空格。1.24.3 版两者都接受，其他版本未必。</translation>
    </message>
    <message>
      <source>%1 has no array named “%2”.</source>
      <translation>%1 中没有名为“%2”的数组。</translation>
    </message>
    <message>
      <source>%1 has no input %2.</source>
      <translation>%1 没有输入 %2。</translation>
    </message>
    <message>
      <source>%1 has no setting “%2”. It takes %3.</source>
      <translation>%1 没有设置项“%2”。它接受 %3。</translation>
    </message>
    <message>
      <source>%1 has rules, but no earlier entry gives it a verdict.</source>
      <translation>%1 有规则，但之前的条目均未给出其判定。</translation>
    </message>
    <message>
      <source>%1 has stopped working: it now fails on a control model that it has accepted. %2</source>
      <translation>%1 已无法正常工作：它在先前接受过的对照模型上失败了。%2</translation>
    </message>
    <message>
      <source>%1 holds more parts of an earlier split. Empty it, or choose another folder.</source>
      <translation>%1 中还有先前拆分留下的其他部分。请将其清空，或选择其他文件夹。</translation>
    </message>
    <message>
      <source>%1 holds no graph. It is truncated, or not an ONNX model.</source>
      <translation>%1 中没有图。文件已被截断，或不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>%1 holds no tensors: no .npy, .npz, .bin or .txt file, and no results of Polygraphy.</source>
      <translation>%1 中没有张量：既无 .npy、.npz、.bin 或 .txt 文件，也无 Polygraphy 的结果。</translation>
    </message>
    <message>
      <source>%1 holds only the weights of a model. Open %2 instead.</source>
      <translation>%1 仅包含模型的权重。请改为打开 %2。</translation>
    </message>
    <message>
      <source>%1 holds only the weights of a model. Open its .onnx file instead.</source>
      <translation>%1 仅包含模型的权重。请改为打开对应的 .onnx 文件。</translation>
    </message>
    <message>
      <source>%1 holds the NumPy type “%2”. Only little-endian numbers and bool can be read.</source>
      <translation>%1 的 NumPy 类型为“%2”。只能读取小端序数值和 bool。</translation>
    </message>
    <message>
      <source>%1 holds the weights of a model beside it.</source>
      <translation>%1 存有其旁边某个模型的权重。</translation>
    </message>
    <message>
      <source>%1 holds this model's weights.</source>
      <translation>%1 存有此模型的权重。</translation>
    </message>
    <message>
      <source>%1 holds “%2”, and the model has no input of that name.</source>
      <translation>%1 中有“%2”，但模型没有同名输入。</translation>
    </message>
    <message>
      <source>%1 ignored</source>
      <translation>%1 个已忽略</translation>
    </message>
    <message>
      <source>%1 in %2</source>
      <translation>%2 中的 %1</translation>
    </message>
    <message>
      <source>%1 is a GGUF model, not an ONNX model.</source>
      <translation>%1 是 GGUF 模型，不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>%1 is a Git LFS pointer, not the model. Run “git lfs pull”.</source>
      <translation>%1 是 Git LFS 指针，不是模型本身。请运行“git lfs pull”。</translation>
    </message>
    <message>
      <source>%1 is a NumPy array, not an ONNX model.</source>
      <translation>%1 是 NumPy 数组，不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>%1 is a PyTorch checkpoint. Export it with torch.onnx.export.</source>
      <translation>%1 是 PyTorch 检查点。请用 torch.onnx.export 导出。</translation>
    </message>
    <message>
      <source>%1 is a TensorFlow Lite model. Convert it to ONNX, for example with tf2onnx.</source>
      <translation>%1 是 TensorFlow Lite 模型。请将其转换为 ONNX，例如使用 tf2onnx。</translation>
    </message>
    <message>
      <source>%1 is a YAML list; the manual asks for one string with “;” between inputs.</source>
      <translation>%1 是 YAML 列表；手册要求使用单个字符串，各输入之间以“;”分隔。</translation>
    </message>
    <message>
      <source>%1 is a ZIP archive. Unpack it first.</source>
      <translation>%1 是 ZIP 压缩包。请先解压。</translation>
    </message>
    <message>
      <source>%1 is a folder or a device. Give a file name.</source>
      <translation>%1 是文件夹或设备。请指定文件名。</translation>
    </message>
    <message>
      <source>%1 is a folder, not a file.</source>
      <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
      <source>%1 is a gzip archive. Unpack it first.</source>
      <translation>%1 是 gzip 压缩包。请先解压。</translation>
    </message>
    <message>
      <source>%1 is a number from 0 to 1, not “%2”.</source>
      <translation>%1 应是 0 到 1 之间的数，而不是“%2”。</translation>
    </message>
    <message>
      <source>%1 is a pipe or a device, not a file.</source>
      <translation>%1 是管道或设备，不是文件。</translation>
    </message>
    <message>
      <source>%1 is a safetensors file: weights without a graph.</source>
      <translation>%1 是 safetensors 文件：只有权重，没有图。</translation>
    </message>
    <message>
      <source>%1 is a text file, not an ONNX model.</source>
      <translation>%1 是文本文件，不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>%1 is a whole number from %2 on, not “%3”.</source>
      <translation>%1 应是不小于 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
      <source>%1 is an HDF5 file, perhaps from Keras. Convert it to ONNX first.</source>
      <translation>%1 是 HDF5 文件，可能来自 Keras。请先将其转换为 ONNX。</translation>
    </message>
    <message>
      <source>%1 is an HTML page, not a model. Download the file itself (“raw”).</source>
      <translation>%1 是 HTML 网页，不是模型。请下载文件本身（“raw”）。</translation>
    </message>
    <message>
      <source>%1 is an ONNX model written as text. Save it in the binary format.</source>
      <translation>%1 是文本格式的 ONNX 模型。请将其保存为二进制格式。</translation>
    </message>
    <message>
      <source>%1 is damaged: its size does not fit its shape.</source>
      <translation>%1 已损坏：其大小与形状不符。</translation>
    </message>
    <message>
      <source>%1 is empty (0 bytes). The export or download did not finish.</source>
      <translation>%1 为空（0 字节）。导出或下载未完成。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 为空。</translation>
    </message>
    <message>
      <source>%1 is in ONNX Runtime's .ort format. Open the .onnx file it was made from.</source>
      <translation>%1 是 ONNX Runtime 的 .ort 格式。请打开生成它所用的 .onnx 文件。</translation>
    </message>
    <message>
      <source>%1 is in the way, and is not as an earlier hand-over wrote it. Move it, or choose another folder.</source>
      <translation>%1 已存在，且与之前交付时写入的内容不同。请移走它，或选择另一个文件夹。</translation>
    </message>
    <message>
      <source>%1 is larger than %2 MiB, which is Opmend's limit for such a file.</source>
      <translation>%1 超过了 %2 MiB，这是 Opmend 对此类文件的上限。</translation>
    </message>
    <message>
      <source>%1 is missing. It is one of %2 for each input.</source>
      <translation>缺少 %1。每个输入的取值应为 %2 之一。</translation>
    </message>
    <message>
      <source>%1 is no picture, and would be replaced. Give the screenshot a name of its own.</source>
      <translation>%1 不是图片，且会被替换。请为截图另取名称。</translation>
    </message>
    <message>
      <source>%1 is not a NumPy .npy file.</source>
      <translation>%1 不是 NumPy .npy 文件。</translation>
    </message>
    <message>
      <source>%1 is not a NumPy .npz file, or is damaged.</source>
      <translation>%1 不是 NumPy .npz 文件，或已损坏。</translation>
    </message>
    <message>
      <source>%1 is not a constant.</source>
      <translation>%1 不是常量。</translation>
    </message>
    <message>
      <source>%1 is not a file of accepted findings, and would be replaced. %2</source>
      <translation>%1 不是已接受诊断项文件，写入会将其覆盖。%2</translation>
    </message>
    <message>
      <source>%1 is not a list of numbers.</source>
      <translation>%1 不是数字列表。</translation>
    </message>
    <message>
      <source>%1 is not a valid model; “opmend check” says why.</source>
      <translation>%1 不是有效的模型；“opmend check”会说明原因。</translation>
    </message>
    <message>
      <source>%1 is not an ONNX model.</source>
      <translation>%1 不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>%1 is not an ONNX operator. If that is meant, add “nonstandard: true”.</source>
      <translation>%1 不是 ONNX 算子。如果确属有意，请添加“nonstandard: true”。</translation>
    </message>
    <message>
      <source>%1 is not an element type</source>
      <translation>%1 不是元素类型</translation>
    </message>
    <message>
      <source>%1 is not an operator of %2 at any opset. A custom operator needs a domain of its own.</source>
      <translation>%1 在任何 opset 中都不是 %2 的算子。自定义算子需要有自己的域。</translation>
    </message>
    <message>
      <source>%1 is not an operator of %2, which spells it %3.</source>
      <translation>%1 不是 %2 的算子，正确的拼写是 %3。</translation>
    </message>
    <message>
      <source>%1 is not from an earlier split, and would be replaced. Move it, or choose another folder.</source>
      <translation>%1 并非来自先前的拆分，且会被替换。请将其移走，或选择其他文件夹。</translation>
    </message>
    <message>
      <source>%1 is past Opmend's limits. %2</source>
      <translation>%1 超出了 Opmend 的限制。%2</translation>
    </message>
    <message>
      <source>%1 is taken to treat each sample on its own.</source>
      <translation>假定 %1 独立处理每个样本。</translation>
    </message>
    <message>
      <source>%1 is too large to fill.</source>
      <translation>%1 过大，无法填充。</translation>
    </message>
    <message>
      <source>%1 loads the original, but not the result: %2</source>
      <translation>%1 能加载原模型，但无法加载修改后的模型：%2</translation>
    </message>
    <message>
      <source>%1 matches no finding.</source>
      <translation>%1 没有匹配任何诊断项。</translation>
    </message>
    <message>
      <source>%1 must be one of %2, not “%3”.</source>
      <translation>%1 必须是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
      <source>%1 must end in .html or .zip.</source>
      <translation>%1 必须以 .html 或 .zip 结尾。</translation>
    </message>
    <message>
      <source>%1 must end in .svg, .png or .pdf.</source>
      <translation>%1 必须以 .svg、.png 或 .pdf 结尾。</translation>
    </message>
    <message>
      <source>%1 must have rank %2</source>
      <translation>%1 的秩必须为 %2</translation>
    </message>
    <message>
      <source>%1 names “%2”, which is not a node of the model. It has no effect unless the toolchain makes a node of that name.</source>
      <translation>%1 指定了“%2”，但它不是模型中的节点。除非工具链生成同名节点，否则此项不起作用。</translation>
    </message>
    <message>
      <source>%1 needs an even height and width, but “%2” is %3.</source>
      <translation>%1 要求高和宽均为偶数，但“%2”为 %3。</translation>
    </message>
    <message>
      <source>%1 needs one entry for each input, separated by “;”. It has %2, and the model has %3.</source>
      <translation>%1 需要为每个输入各指定一项，以“;”分隔。现有 %2 项，而模型有 %3 个输入。</translation>
    </message>
    <message>
      <source>%1 needs opset %2; this model imports %3.</source>
      <translation>%1 需要 opset %2；此模型导入的是 %3。</translation>
    </message>
    <message>
      <source>%1 nests graphs or types too deeply to be opened.</source>
      <translation>%1 中的图或类型嵌套过深，无法打开。</translation>
    </message>
    <message>
      <source>%1 nodes are named “%2”. Name one by its output tensor.</source>
      <translation>有 %1 个节点名为“%2”。请用输出张量指定其中一个。</translation>
    </message>
    <message>
      <source>%1 of %2 changes</source>
      <translation>%2 处变化中的 %1 处</translation>
    </message>
    <message>
      <source>%1 of weights and %2 of intermediate tensors for each sample</source>
      <translation>权重占 %1，每个样本的中间张量占 %2</translation>
    </message>
    <message>
      <source>%1 over no axes has no older form.</source>
      <translation>不作用于任何轴的 %1 没有旧版形式。</translation>
    </message>
    <message>
      <source>%1 reports an error.</source>
      <translation>%1 报告了错误。</translation>
    </message>
    <message>
      <source>%1 runs in a Scan, once for each sample.</source>
      <translation>%1 在 Scan 中运行，每个样本一次。</translation>
    </message>
    <message>
      <source>%1 shifts by a number so large that float32 cannot count in ones there.</source>
      <translation>%1 的偏移量太大，float32 在该范围内无法逐一计数。</translation>
    </message>
    <message numerus="yes">
      <source>%1 takes %n argument(s).</source>
      <translation>
        <numerusform>%1 接受 %n 个参数。</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 takes integers, which float32 holds exactly only up to 16,777,216.</source>
      <translation>%1 的输入是整数，而 float32 只能精确表示不超过 16,777,216 的整数。</translation>
    </message>
    <message>
      <source>%1 takes no range of sizes.</source>
      <translation>%1 不接受尺寸范围。</translation>
    </message>
    <message>
      <source>%1 takes numbers or None, not “%2”.</source>
      <translation>%1 接受数字或 None，不接受“%2”。</translation>
    </message>
    <message>
      <source>%1 takes one number, or one for each channel, like 0.485/0.456/0.406.</source>
      <translation>%1 需要一个数，或每个通道一个，如 0.485/0.456/0.406。</translation>
    </message>
    <message>
      <source>%1 tensors are named “%2”.</source>
      <translation>有 %1 个张量名为“%2”。</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 到 %2</translation>
    </message>
    <message>
      <source>%1 unconfirmed</source>
      <translation>%1 个未确认</translation>
    </message>
    <message>
      <source>%1 uses the length of the past in a way that a fixed cache cannot follow.</source>
      <translation>%1 使用历史长度的方式是固定缓存无法跟随的。</translation>
    </message>
    <message>
      <source>%1 was left alone: it has other values in an input that the text does not read.</source>
      <translation>%1 未作改动：它在文本未读取的某个输入中具有不同的值。</translation>
    </message>
    <message>
      <source>%1 was run by force.</source>
      <translation>%1 是强制运行的。</translation>
    </message>
    <message>
      <source>%1 was withdrawn at opset %2; this model imports %3.</source>
      <translation>%1 已在 opset %2 中移除；此模型导入的是 %3。</translation>
    </message>
    <message>
      <source>%1 wrote this log. Opmend sees no failure in it.</source>
      <translation>此日志由 %1 生成。Opmend 未在其中发现失败。</translation>
    </message>
    <message>
      <source>%1% of its values are clipped: they go from %2, and come out from %3.</source>
      <translation>%1% 的值被截断：原范围为 %2，结果范围为 %3。</translation>
    </message>
    <message numerus="yes">
      <source>%1, after %n run(s): %2</source>
      <translation>
        <numerusform>%1，运行 %n 次后：%2</numerusform>
      </translation>
    </message>
    <message>
      <source>%1, channel %2</source>
      <translation>%1，通道 %2</translation>
    </message>
    <message>
      <source>%1, with dynamic dimensions at 1</source>
      <translation>%1（动态维度按 1 计）</translation>
    </message>
    <message>
      <source>%1: before and after</source>
      <translation>%1：前后对比</translation>
    </message>
    <message>
      <source>%1: cosine %2, SQNR %3, alone %4.</source>
      <translation>%1：余弦 %2，SQNR %3，单独 %4。</translation>
    </message>
    <message>
      <source>%2 and %1 more</source>
      <translation>%2 及另外 %1 项</translation>
    </message>
    <message>
      <source>%2 has no attribute “%1”.</source>
      <translation>%2 没有属性“%1”。</translation>
    </message>
    <message>
      <source>%2 has no axis %1.</source>
      <translation>%2 没有轴 %1。</translation>
    </message>
    <message>
      <source>%2 is damaged at byte %L1.</source>
      <translation>%2 在第 %L1 字节处损坏。</translation>
    </message>
    <message>
      <source>%2 needs the attribute “%1”.</source>
      <translation>%2 需要属性“%1”。</translation>
    </message>
    <message>
      <source>%2 takes “%1” only once.</source>
      <translation>%2 的“%1”只能指定一次。</translation>
    </message>
    <message>
      <source>%3 (%L1 of %L2)</source>
      <translation>%3（%L1 / %L2）</translation>
    </message>
    <message>
      <source>%3 cannot do without input %1, “%2”.</source>
      <translation>%3 不能缺少输入 %1（“%2”）。</translation>
    </message>
    <message>
      <source>%3 cannot do without output %1, “%2”.</source>
      <translation>%3 不能缺少输出 %1（“%2”）。</translation>
    </message>
    <message>
      <source>%3 gives at most %1 outputs, but this node has %2.</source>
      <translation>%3 最多有 %1 个输出，但此节点有 %2 个。</translation>
    </message>
    <message>
      <source>%3 is truncated: it has %L1 bytes of at least %L2. Download or export it again.</source>
      <translation>%3 已被截断：应至少有 %L2 字节，实际只有 %L1 字节。请重新下载或导出。</translation>
    </message>
    <message>
      <source>%3 needs %L1 bytes, but %L2 are stored.</source>
      <translation>%3 需要 %L1 字节，但存储了 %L2 字节。</translation>
    </message>
    <message>
      <source>%3 needs %L1 strings, but %L2 are stored.</source>
      <translation>%3 需要 %L1 个字符串，但存储了 %L2 个。</translation>
    </message>
    <message>
      <source>%3 takes at most %1 inputs, but this node has %2.</source>
      <translation>%3 最多接受 %1 个输入，但此节点有 %2 个。</translation>
    </message>
    <message>
      <source>%4 needs “%1” to be at least %2, not %3.</source>
      <translation>%4 要求“%1”至少为 %2，而不是 %3。</translation>
    </message>
    <message>
      <source>%4 takes “%1” as %2, not as %3.</source>
      <translation>%4 要求“%1”的类型为 %2，而不是 %3。</translation>
    </message>
    <message>
      <source>%L1 of %L2 nodes</source>
      <translation>%L2 个节点中的 %L1 个</translation>
    </message>
    <message>
      <source>%L1 of the %L2 values of “%3” are different.</source>
      <translation>“%3”的 %L2 个值中有 %L1 个不同。</translation>
    </message>
    <message>
      <source>%L1 of the dump's %L2 tensors are the model's.</source>
      <translation>转储的 %L2 个张量中有 %L1 个属于该模型。</translation>
    </message>
    <message>
      <source>%L1, or %L2 without Constant</source>
      <translation>%L1，不计 Constant 则为 %L2</translation>
    </message>
    <message numerus="yes">
      <source>%n Cast(s)</source>
      <translation>
        <numerusform>%n 个 Cast</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cause(s) behind %1</source>
      <translation>
        <numerusform>%1，源于 %n 个起因</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n error(s)</source>
      <translation>
        <numerusform>%n 个错误</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n fallback(s)</source>
      <translation>
        <numerusform>%n 个回退</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n finding(s)</source>
      <translation>
        <numerusform>%n 个诊断项</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n initializer(s) listed as input can no longer be replaced by a caller.</source>
      <translation>
        <numerusform>%n 个列为输入的初始化器将无法再由调用方替换。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n layer(s)</source>
      <translation>
        <numerusform>%n 层</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n node(s)</source>
      <translation>
        <numerusform>%n 个节点</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n node(s) each</source>
      <translation>
        <numerusform>各 %n 个节点</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n run(s)</source>
      <translation>
        <numerusform>%n 次运行</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n sample(s)</source>
      <translation>
        <numerusform>%n 个样本</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tensor(s)</source>
      <translation>
        <numerusform>%n 个张量</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n trial(s)</source>
      <translation>
        <numerusform>%n 次尝试</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Colours</source>
      <translation>配色(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;General</source>
      <translation>常规(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Runtime</source>
      <translation>运行时(&amp;R)</translation>
    </message>
    <message>
      <source>--%1 needs --ask, or a command after “--”.</source>
      <translation>--%1 需要 --ask，或在“--”之后给出命令。</translation>
    </message>
    <message>
      <source>--%1 needs a file of its own.</source>
      <translation>--%1 需要一个单独的文件。</translation>
    </message>
    <message>
      <source>--%1 takes a whole number above 0, not “%2”.</source>
      <translation>--%1 需要大于 0 的整数，而不是“%2”。</translation>
    </message>
    <message>
      <source>--approximate mends more, with %1.</source>
      <translation>--approximate 可通过%1修复更多问题。</translation>
    </message>
    <message>
      <source>--approximate mends the rest, with %1.</source>
      <translation>--approximate 可通过%1修复其余问题。</translation>
    </message>
    <message>
      <source>--ask needs a --target, whose toolchain it asks.</source>
      <translation>--ask 需要 --target，以询问该目标平台的工具链。</translation>
    </message>
    <message>
      <source>--no-verify and --require-verified exclude each other.</source>
      <translation>--no-verify 与 --require-verified 不能同时使用。</translation>
    </message>
    <message>
      <source>--no-verify was given.</source>
      <translation>已指定 --no-verify。</translation>
    </message>
    <message>
      <source>--without cannot be used with a toolchain.</source>
      <translation>--without 不能与工具链同时使用。</translation>
    </message>
    <message>
      <source>A Horizon config to hold against the model.</source>
      <translation>用于对照模型检查的地平线配置。</translation>
    </message>
    <message>
      <source>A Resize that both shrinks and enlarges has no form at opset 11.</source>
      <translation>同时缩小和放大的 Resize 在 opset 11 中没有对应形式。</translation>
    </message>
    <message>
      <source>A Squeeze without axes also dropped a dynamic axis of size 1, against the shape that the model expects after it. It now keeps that axis.</source>
      <translation>未指定 axes 的 Squeeze 原本还会去掉大小为 1 的动态轴，与模型在其后预期的形状不符。现在它会保留该轴。</translation>
    </message>
    <message>
      <source>A batch has at least one sample.</source>
      <translation>一批至少要有一个样本。</translation>
    </message>
    <message>
      <source>A branch holds an infinity, and 0 times that is NaN. Make the mask finite first.</source>
      <translation>某个分支含有无穷大，乘以 0 会得到 NaN。请先将掩码改为有限值。</translation>
    </message>
    <message>
      <source>A cache has from 2 to %1 slots, not “%2”.</source>
      <translation>缓存的槽位数应在 2 到 %1 之间，而不是“%2”。</translation>
    </message>
    <message>
      <source>A call that passes a graph cannot be inlined.</source>
      <translation>传递图的调用无法内联。</translation>
    </message>
    <message>
      <source>A candidate has %1 columns, which does not fit %2.</source>
      <translation>每个候选有 %1 列，与 %2 不符。</translation>
    </message>
    <message>
      <source>A changed header can be applied in one place only.</source>
      <translation>头部有改动时，只能应用于一处。</translation>
    </message>
    <message>
      <source>A control model of opset %1 and IR version %2</source>
      <translation>opset 为 %1、IR 版本为 %2 的对照模型</translation>
    </message>
    <message>
      <source>A control model with a dynamic batch</source>
      <translation>批大小为动态的对照模型</translation>
    </message>
    <message>
      <source>A detector's decoding begins here. Quantized, its branches and scales share ranges that fit none of them, and the boxes lose precision.</source>
      <translation>检测器的解码从这里开始。量化后，各分支和尺度共用对谁都不合适的范围，检测框会损失精度。</translation>
    </message>
    <message>
      <source>A dimension is stored as -1. ONNX has names for dynamic dimensions, and tools that calculate with the -1 get wrong shapes.</source>
      <translation>某个维度被存储为 -1。ONNX 用名称表示动态维度，直接用 -1 计算的工具会得到错误的形状。</translation>
    </message>
    <message>
      <source>A dump is of one run, so its own input is used and not the data set.</source>
      <translation>转储只对应一次运行，因此使用其自带的输入，而不是数据集。</translation>
    </message>
    <message>
      <source>A dump is of one run, so only %1 is used.</source>
      <translation>转储只对应一次运行，因此仅使用 %1。</translation>
    </message>
    <message>
      <source>A dynamic axis may have size 1, and nothing shows whether it is meant to be squeezed.</source>
      <translation>某个动态轴的大小可能为 1，且无从判断是否应将其压缩掉。</translation>
    </message>
    <message>
      <source>A few quantized values lie between two levels, and the integer kernel takes the other one.</source>
      <translation>少数量化值介于两个量化级之间，而整数内核取的是另一级。</translation>
    </message>
    <message>
      <source>A file cannot accept what a toolchain has refused, since its run tells nothing of what comes after the first error.</source>
      <translation>工具链已拒绝的诊断项不能通过文件接受，因为那次运行无法说明第一个错误之后的情况。</translation>
    </message>
    <message>
      <source>A fixed dimension was made dynamic. Constants may still hold its old size, and only that size can be verified.</source>
      <translation>某个固定维度已改为动态。常量中可能仍含有其原大小，且只能验证该大小。</translation>
    </message>
    <message>
      <source>A folder that both sides of the prefix see, with its name inside if that differs.</source>
      <translation>前缀两侧都能访问的文件夹；若它在内部的名称不同，请一并给出。</translation>
    </message>
    <message>
      <source>A function calls itself, or calls go more than %1 deep.</source>
      <translation>某个函数调用了自身，或调用深度超过 %1 层。</translation>
    </message>
    <message>
      <source>A graph input or output has no type.</source>
      <translation>图的某个输入或输出没有类型。</translation>
    </message>
    <message>
      <source>A graph input or output states no rank. ONNX's checker refuses that; some runtimes accept it.</source>
      <translation>图的某个输入或输出未声明秩。ONNX 的检查工具会拒绝，但部分运行时可以接受。</translation>
    </message>
    <message>
      <source>A group must fit into 63 bits</source>
      <translation>每组必须能用 63 位容纳</translation>
    </message>
    <message>
      <source>A line of a pattern looks like “name = Operator(input, …) if condition”.</source>
      <translation>模式中每行的格式为“name = Operator(input, …) if condition”。</translation>
    </message>
    <message>
      <source>A mask of integers cannot hide a key.</source>
      <translation>整数掩码无法屏蔽键。</translation>
    </message>
    <message>
      <source>A mobile classifier for Horizon RDK X5</source>
      <translation>面向地平线 RDK X5 的移动端分类模型</translation>
    </message>
    <message>
      <source>A model has no property “%1”.</source>
      <translation>模型没有属性“%1”。</translation>
    </message>
    <message>
      <source>A model with several inputs needs input_name: %1.</source>
      <translation>多输入模型需要 input_name：%1。</translation>
    </message>
    <message>
      <source>A name makes the batch dynamic, and a number pins it. Constants that hold the old size are rewritten.</source>
      <translation>输入名称可将批大小设为动态，输入数字则将其固定。含有原大小的常量会被改写。</translation>
    </message>
    <message>
      <source>A newer opset and a fixed batch. Try Fix for Target.</source>
      <translation>opset 较新，且批大小固定。试试“针对目标平台修复”。</translation>
    </message>
    <message>
      <source>A node on an edge needs an output.</source>
      <translation>边上的节点需要有输出。</translation>
    </message>
    <message>
      <source>A number in the text is out of range.</source>
      <translation>文本中有数字超出范围。</translation>
    </message>
    <message>
      <source>A past beside keys that are split into heads is not covered.</source>
      <translation>不支持 past 与已按头拆分的键同时使用。</translation>
    </message>
    <message>
      <source>A picture cannot become %1.</source>
      <translation>图片无法转换为 %1。</translation>
    </message>
    <message>
      <source>A picture has 1, 3 or 4 channels, and the input takes %1.</source>
      <translation>图片有 1、3 或 4 个通道，而该输入需要 %1 个。</translation>
    </message>
    <message>
      <source>A picture needs an input with rows and columns, and at most 4 axes.</source>
      <translation>图片需要具有行和列、且最多 4 个轴的输入。</translation>
    </message>
    <message>
      <source>A prefix needs a folder that both sides see.</source>
      <translation>前缀需要一个两侧都能访问的文件夹。</translation>
    </message>
    <message>
      <source>A profile can only inherit from one with an ID that Opmend knows. Put %1 into %2.</source>
      <translation>平台描述文件只能继承 Opmend 已知其 ID 的描述文件。请将 %1 放入 %2。</translation>
    </message>
    <message>
      <source>A recipe cannot locate data files.</source>
      <translation>配方无法定位数据文件。</translation>
    </message>
    <message>
      <source>A refused operator on a constant</source>
      <translation>作用于常量的被拒算子</translation>
    </message>
    <message>
      <source>A rule has failed on a %1. %2</source>
      <translation>某条规则在 %1 上出错。%2</translation>
    </message>
    <message>
      <source>A second YAML document starts here, after “---” or because this line is indented less than the first. A file holds only one.</source>
      <translation>第二个 YAML 文档从这里开始：前面有“---”，或者此行的缩进少于第一行。一个文件只能包含一个文档。</translation>
    </message>
    <message>
      <source>A shape from a tensor's</source>
      <translation>由张量的形状得出的形状</translation>
    </message>
    <message>
      <source>A shape from constants</source>
      <translation>由常量得出的形状</translation>
    </message>
    <message>
      <source>A shape to test with holds only numbers, unlike “%1”.</source>
      <translation>测试用的形状只能包含数字，“%1”不符合要求。</translation>
    </message>
    <message>
      <source>A shared folder is only of use with a prefix.</source>
      <translation>共享文件夹仅在配合前缀时有用。</translation>
    </message>
    <message>
      <source>A sound cannot become %1.</source>
      <translation>声音无法转换为 %1。</translation>
    </message>
    <message>
      <source>A sound needs an input with at least one axis.</source>
      <translation>声音需要至少有一个轴的输入。</translation>
    </message>
    <message>
      <source>A step of %1 tokens does not fit into %2 slots.</source>
      <translation>%1 个 token 的步骤放不进 %2 个槽位。</translation>
    </message>
    <message>
      <source>A stored tensor has an element type that is newer than Opmend.</source>
      <translation>某个已存储张量的元素类型比 Opmend 更新。</translation>
    </message>
    <message>
      <source>A stored tensor is damaged.</source>
      <translation>某个存储的张量已损坏。</translation>
    </message>
    <message>
      <source>A subgraph has initializers, which needs IR version 4.</source>
      <translation>某个子图含有初始化器，这需要 IR 版本 4。</translation>
    </message>
    <message>
      <source>A subgraph holds %1 in the form of opset %2.</source>
      <translation>某个子图含有 opset %2 形式的 %1。</translation>
    </message>
    <message>
      <source>A target's ID, or the path of a profile.</source>
      <translation>目标平台的 ID，或平台描述文件的路径。</translation>
    </message>
    <message>
      <source>A tensor has more than %L1 dimensions.</source>
      <translation>某个张量的维度超过 %L1 个。</translation>
    </message>
    <message>
      <source>A tensor is empty, or too large for this form.</source>
      <translation>某个张量为空，或对这种形式而言过大。</translation>
    </message>
    <message>
      <source>A tensor needs a name.</source>
      <translation>张量需要有名称。</translation>
    </message>
    <message>
      <source>A toolchain's log, whose errors are placed on the model.</source>
      <translation>工具链的日志，其中的错误会定位到模型上。</translation>
    </message>
    <message>
      <source>A transformer block for Hailo-8</source>
      <translation>面向 Hailo-8 的 Transformer 模块</translation>
    </message>
    <message>
      <source>A window holds nothing but padding.</source>
      <translation>某个窗口中只有填充值。</translation>
    </message>
    <message>
      <source>A window lies wholly in the padding.</source>
      <translation>某个窗口完全位于填充区域内。</translation>
    </message>
    <message>
      <source>A word needs at least four characters.</source>
      <translation>每个词至少需要四个字符。</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>已接受</translation>
    </message>
    <message numerus="yes">
      <source>Accepted, with %n node(s) on the host</source>
      <translation>
        <numerusform>已接受，有 %n 个节点在主机上</numerusform>
      </translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>精度</translation>
    </message>
    <message>
      <source>Across classes</source>
      <translation>跨类别</translation>
    </message>
    <message>
      <source>Activation</source>
      <translation>激活</translation>
    </message>
    <message>
      <source>Add Import</source>
      <translation>添加导入</translation>
    </message>
    <message>
      <source>Add Input</source>
      <translation>添加输入</translation>
    </message>
    <message>
      <source>Add Metadata</source>
      <translation>添加元数据</translation>
    </message>
    <message>
      <source>Add softmax, argmax, topk,k=5 or nms,iou=0.45,score=0.25,max=100 behind an output.</source>
      <translation>在某个输出之后添加 softmax、argmax、topk,k=5 或 nms,iou=0.45,score=0.25,max=100。</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>已添加</translation>
    </message>
    <message>
      <source>After</source>
      <translation>修改后</translation>
    </message>
    <message numerus="yes">
      <source>After the Concat, “%1” (%2) and “%3” (%4) share one scale. Its steps of %5 leave the second %n level(s).</source>
      <translation>
        <numerusform>Concat 之后，“%1”（%2）与“%3”（%4）共用一个缩放系数。步长 %5 使后者只剩 %n 个量化级。</numerusform>
      </translation>
    </message>
    <message>
      <source>Again</source>
      <translation>再次比较</translation>
    </message>
    <message>
      <source>All by name</source>
      <translation>按名称全部</translation>
    </message>
    <message>
      <source>All its values are equal, although its input varies. Calibration finds no range in that.</source>
      <translation>尽管输入有变化，它的值却全部相同。校准无法从中得出范围。</translation>
    </message>
    <message>
      <source>All layers</source>
      <translation>所有层</translation>
    </message>
    <message>
      <source>All of them are fixed.</source>
      <translation>所有维度均已固定。</translation>
    </message>
    <message>
      <source>Allow a&amp;pproximations</source>
      <translation>允许近似(&amp;P)</translation>
    </message>
    <message>
      <source>Allow one run of the toolchain this long; by default 600.</source>
      <translation>工具链单次运行的时限；默认为 600。</translation>
    </message>
    <message>
      <source>Allow rewrites that change the results slightly.</source>
      <translation>允许会轻微改变结果的改写。</translation>
    </message>
    <message>
      <source>Allow the command this long for each trial; by default 600.</source>
      <translation>每次尝试允许命令运行的时长；默认为 600。</translation>
    </message>
    <message>
      <source>Allowing approximations mends more, with %1.</source>
      <translation>允许近似后，可通过%1修复更多问题。</translation>
    </message>
    <message>
      <source>Allowing approximations mends the rest, with %1.</source>
      <translation>允许近似后，可通过%1修复其余问题。</translation>
    </message>
    <message>
      <source>Alone</source>
      <translation>单独</translation>
    </message>
    <message>
      <source>Also fail on doubtful or unknown nodes.</source>
      <translation>存在存疑或未知节点时也视为失败。</translation>
    </message>
    <message>
      <source>Also list the findings that follow from a cause.</source>
      <translation>同时列出由起因连带产生的诊断项。</translation>
    </message>
    <message>
      <source>Also list the single rules behind “simplify” and “decompose”.</source>
      <translation>同时列出“simplify”和“decompose”所用的各条规则。</translation>
    </message>
    <message>
      <source>Also write a before-and-after slide, as SVG, PNG or PDF. With --layers, a report as .html or .zip.</source>
      <translation>同时写出前后对比幻灯片（SVG、PNG 或 PDF）。使用 --layers 时写出 .html 或 .zip 报告。</translation>
    </message>
    <message>
      <source>Also write the result as JUnit XML.</source>
      <translation>同时将结果写为 JUnit XML。</translation>
    </message>
    <message>
      <source>An .npz file, or a folder with one for each sample</source>
      <translation>一个 .npz 文件，或每个样本一个 .npz 的文件夹</translation>
    </message>
    <message>
      <source>An ID holds only letters, digits, dots and hyphens.</source>
      <translation>ID 只能包含字母、数字、点和连字符。</translation>
    </message>
    <message>
      <source>An error in the log names this operator, but no node. Opmend does not know the message.</source>
      <translation>日志中的某条错误提到了此算子，但未指明节点。Opmend 无法识别该消息。</translation>
    </message>
    <message>
      <source>An error in the log names this. Opmend does not know the message.</source>
      <translation>日志中的某个错误提到了此项。Opmend 无法识别该消息。</translation>
    </message>
    <message>
      <source>An image has four dimensions, but “%1” is %2. Declare it as featuremap.</source>
      <translation>图像应有四个维度，但“%1”为 %2。请将其声明为 featuremap。</translation>
    </message>
    <message>
      <source>An index is out of range.</source>
      <translation>某个索引超出范围。</translation>
    </message>
    <message>
      <source>An initializer is also listed as a graph input, with another shape.</source>
      <translation>某个初始化器同时被列为图输入，但形状不同。</translation>
    </message>
    <message>
      <source>An initializer is also listed as a graph input. A caller could replace it, so runtimes neither fold nor fuse it.</source>
      <translation>某个初始化器同时被列为图输入。调用方可能替换它，因此运行时不会对其折叠或融合。</translation>
    </message>
    <message>
      <source>An input is missing.</source>
      <translation>缺少一个输入。</translation>
    </message>
    <message>
      <source>An input or initializer has no name.</source>
      <translation>某个输入或初始化器没有名称。</translation>
    </message>
    <message>
      <source>An input trained as %1 can be fed as %2, not as “%3”.</source>
      <translation>训练时为 %1 的输入可以按 %2 送入，不能按“%3”送入。</translation>
    </message>
    <message>
      <source>An operand is a vector.</source>
      <translation>某个操作数是向量。</translation>
    </message>
    <message>
      <source>An optional node needs an input to stand for.</source>
      <translation>可选节点需要有一个可代表的输入。</translation>
    </message>
    <message numerus="yes">
      <source>An output depends on a random operator. No difference was found in the %n other tensor(s).</source>
      <translation>
        <numerusform>某个输出依赖于随机算子。其他 %n 个张量中未发现差异。</numerusform>
      </translation>
    </message>
    <message>
      <source>An unrecognised toolchain</source>
      <translation>无法识别的工具链</translation>
    </message>
    <message>
      <source>Another dimension is already named “%1”.</source>
      <translation>已有其他维度名为“%1”。</translation>
    </message>
    <message>
      <source>Another language takes effect at the next start.</source>
      <translation>语言更改将在下次启动时生效。</translation>
    </message>
    <message>
      <source>Another node has the same name. ONNX's checker lets that pass, but ONNX Runtime refuses it.</source>
      <translation>与另一个节点重名。ONNX 的检查工具允许这种情况，但 ONNX Runtime 会拒绝。</translation>
    </message>
    <message>
      <source>Another node is named “%1”.</source>
      <translation>已有其他节点名为“%1”。</translation>
    </message>
    <message>
      <source>Another tensor is named “%1”.</source>
      <translation>已有其他张量名为“%1”。</translation>
    </message>
    <message>
      <source>Answers from the probe that was stopped: %1.</source>
      <translation>沿用上次中止的探测所得答复：%1 个。</translation>
    </message>
    <message>
      <source>Append a Step</source>
      <translation>追加步骤</translation>
    </message>
    <message>
      <source>Applied anyway. %1</source>
      <translation>已强行应用。%1</translation>
    </message>
    <message>
      <source>Applied: %1</source>
      <translation>已应用：%1</translation>
    </message>
    <message>
      <source>Apply a rewrite to one node, or wherever it matches.</source>
      <translation>对单个节点或所有匹配处应用改写。</translation>
    </message>
    <message>
      <source>Apply steps in the order given, verify the result and save it.</source>
      <translation>按给定顺序应用各步骤，验证结果并保存。</translation>
    </message>
    <message>
      <source>Argmax: the best class</source>
      <translation>Argmax：最佳类别</translation>
    </message>
    <message>
      <source>Arithmetic</source>
      <translation>算术运算</translation>
    </message>
    <message>
      <source>As input %1</source>
      <translation>作为输入 %1</translation>
    </message>
    <message>
      <source>As input %1, in place of %2</source>
      <translation>作为输入 %1，替换 %2</translation>
    </message>
    <message>
      <source>As raw bytes that takes %L1, and the file has %L2.</source>
      <translation>按原始字节需要 %L1 字节，而文件有 %L2 字节。</translation>
    </message>
    <message>
      <source>As raw bytes that takes a multiple of %L1, and the file has %L2.</source>
      <translation>按原始字节需要 %L1 字节的倍数，而文件有 %L2 字节。</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>询问</translation>
    </message>
    <message>
      <source>Ask the installed toolchain of the target.</source>
      <translation>询问目标平台已安装的工具链。</translation>
    </message>
    <message>
      <source>Asking the toolchain</source>
      <translation>正在询问工具链</translation>
    </message>
    <message>
      <source>At batch %1 the model does not run: %2</source>
      <translation>批大小为 %1 时模型无法运行：%2</translation>
    </message>
    <message>
      <source>At its input “%1”: %2</source>
      <translation>在其输入“%1”处：%2</translation>
    </message>
    <message>
      <source>At opset %1, %2</source>
      <translation>在 opset %1 下，%2</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>尝试记录</translation>
    </message>
    <message>
      <source>Axis %1 of %2 must have a fixed size, but is %3.</source>
      <translation>%2 的轴 %1 必须是固定大小，但实际为 %3。</translation>
    </message>
    <message>
      <source>Axis %1 of “%2” has one entry. Give the classes' axis with axis=N.</source>
      <translation>“%2”的轴 %1 只有一项。请用 axis=N 指定类别所在的轴。</translation>
    </message>
    <message>
      <source>Axis of the classes</source>
      <translation>类别所在的轴</translation>
    </message>
    <message>
      <source>BGR, as from OpenCV</source>
      <translation>BGR（如来自 OpenCV）</translation>
    </message>
    <message>
      <source>Background</source>
      <translation>背景</translation>
    </message>
    <message>
      <source>Bake In Preprocessing</source>
      <translation>内置预处理</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批大小</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>修改前</translation>
    </message>
    <message>
      <source>Before IR version 4, every initializer must also be a graph input.</source>
      <translation>在 IR 版本 4 之前，每个初始化器都必须同时是图输入。</translation>
    </message>
    <message>
      <source>Before opset 10, an image can only be enlarged.</source>
      <translation>在 opset 10 之前，图像只能放大。</translation>
    </message>
    <message>
      <source>Before opset 11, Resize only enlarges with asymmetric coordinates, rounding down.</source>
      <translation>在 opset 11 之前，Resize 只能以 asymmetric 坐标放大，并向下取整。</translation>
    </message>
    <message>
      <source>Before opset 11, both branches of If must give one shape.</source>
      <translation>在 opset 11 之前，If 的两个分支必须输出相同的形状。</translation>
    </message>
    <message>
      <source>Before opset 19, quantization works only in float32.</source>
      <translation>在 opset 19 之前，量化只能以 float32 进行。</translation>
    </message>
    <message>
      <source>Before opset 9, BatchNormalization needs an axis of channels.</source>
      <translation>在 opset 9 之前，BatchNormalization 需要通道轴。</translation>
    </message>
    <message>
      <source>Begin at these tensors or nodes; by default at the inputs.</source>
      <translation>从这些张量或节点开始；默认从输入开始。</translation>
    </message>
    <message>
      <source>Both are now at opset %1.</source>
      <translation>两者现在都使用 opset %1。</translation>
    </message>
    <message>
      <source>Both have the same nodes.</source>
      <translation>两者的节点相同。</translation>
    </message>
    <message>
      <source>Both outputs have four columns. Name the boxes after a colon.</source>
      <translation>两个输出都有四列。请在冒号后写出检测框的名称。</translation>
    </message>
    <message>
      <source>Boxes</source>
      <translation>检测框</translation>
    </message>
    <message>
      <source>Boxes compete</source>
      <translation>检测框的竞争范围</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message numerus="yes">
      <source>Calibration has only %n sample(s). Vendors advise some 100.</source>
      <translation>
        <numerusform>校准只有 %n 个样本。厂商建议约 100 个。</numerusform>
      </translation>
    </message>
    <message>
      <source>Calibration needs samples of every input, and “%1” has none.</source>
      <translation>校准需要每个输入的样本，而“%1”没有。</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>Cannot open %1: %2.</source>
      <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
      <source>Cannot read %1: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <source>Cannot write %1: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>Centre and size</source>
      <translation>中心和尺寸</translation>
    </message>
    <message>
      <source>Chains of Reshape, Transpose, Slice, Concat and Cast</source>
      <translation>由 Reshape、Transpose、Slice、Concat 和 Cast 组成的链</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>已更改</translation>
    </message>
    <message>
      <source>Channel %1 reaches %2, and half of the channels stay below %3. One scale for all leaves those few levels.</source>
      <translation>通道 %1 达到 %2，而一半的通道低于 %3。共用一个缩放系数使这些通道的量化级很少。</translation>
    </message>
    <message>
      <source>Check for every target.</source>
      <translation>针对所有目标平台进行检查。</translation>
    </message>
    <message>
      <source>Choose the target to hand the model over to.</source>
      <translation>请选择要将模型交付给的目标。</translation>
    </message>
    <message>
      <source>Choose what feeds each input of %1.</source>
      <translation>请为 %1 的每个输入选择来源。</translation>
    </message>
    <message>
      <source>Class 0</source>
      <translation>类别 0</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>类别数</translation>
    </message>
    <message>
      <source>Classes, reasons and pictures are of %1.</source>
      <translation>类别、原因和图像均来自 %1。</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare every tensor that the two share, and rank the nodes by their harm.</source>
      <translation>比较两者共有的每个张量，并按危害对节点排序。</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>正在比较</translation>
    </message>
    <message>
      <source>Comparing the layers</source>
      <translation>正在逐层比较</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Config</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>Connected: %1.</source>
      <translation>已连接：%1。</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>常量</translation>
    </message>
    <message>
      <source>Constant If</source>
      <translation>条件恒定的 If</translation>
    </message>
    <message>
      <source>Constant cannot hold %1 at this opset.</source>
      <translation>在此 opset 下，Constant 无法存放 %1。</translation>
    </message>
    <message>
      <source>Constant folding</source>
      <translation>常量折叠</translation>
    </message>
    <message>
      <source>Constants are not folded</source>
      <translation>常量未折叠</translation>
    </message>
    <message>
      <source>Constants of type %1 cannot be written.</source>
      <translation>无法写入 %1 类型的常量。</translation>
    </message>
    <message>
      <source>Conv gets %1 channels, but its weights and “group” are for %2.</source>
      <translation>Conv 的输入有 %1 个通道，但其权重和“group”对应 %2 个通道。</translation>
    </message>
    <message>
      <source>Convert the model to opset %1 first.</source>
      <translation>请先将模型转换到 opset %1。</translation>
    </message>
    <message>
      <source>Convert the model to this IR version.</source>
      <translation>将模型转换到此 IR 版本。</translation>
    </message>
    <message>
      <source>Convert the model to this opset.</source>
      <translation>将模型转换到此 opset。</translation>
    </message>
    <message>
      <source>Convert to IR version %1</source>
      <translation>转换到 IR 版本 %1</translation>
    </message>
    <message>
      <source>Convert to float16</source>
      <translation>转换为 float16</translation>
    </message>
    <message>
      <source>Convert to float16, and leave in float32 what the test inputs show would overflow or lose accuracy.</source>
      <translation>转换为 float16，并将测试输入表明会溢出或损失精度的部分保留为 float32。</translation>
    </message>
    <message>
      <source>Convert to opset %1</source>
      <translation>转换到 opset %1</translation>
    </message>
    <message>
      <source>Corners</source>
      <translation>角点</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>余弦</translation>
    </message>
    <message>
      <source>Count a skipped verification as a failed one.</source>
      <translation>将跳过的验证视为验证失败。</translation>
    </message>
    <message>
      <source>Cut a failing model down to a part that ONNX Runtime, or a command, fails on alike.</source>
      <translation>将失败的模型缩减为一个部分，使 ONNX Runtime 或指定命令在其上仍以相同方式失败。</translation>
    </message>
    <message>
      <source>Cut a model into parts that run one after the other.</source>
      <translation>将模型切分为依次运行的多个部分。</translation>
    </message>
    <message>
      <source>Cut after these tensors or nodes.</source>
      <translation>在这些张量或节点之后切分。</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data and indices differ in rank.</source>
      <translation>数据与索引的秩不同。</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>数据文件</translation>
    </message>
    <message>
      <source>Describe a model, or one of its tensors.</source>
      <translation>显示模型或其中某个张量的信息。</translation>
    </message>
    <message>
      <source>Describe this tensor.</source>
      <translation>显示此张量的信息。</translation>
    </message>
    <message>
      <source>Deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Do not compare the outputs before and after.</source>
      <translation>不比较修改前后的输出。</translation>
    </message>
    <message>
      <source>Do not run the model.</source>
      <translation>不运行模型。</translation>
    </message>
    <message>
      <source>Do without these rewrites.</source>
      <translation>不使用这些改写。</translation>
    </message>
    <message>
      <source>Domain</source>
      <translation>域</translation>
    </message>
    <message>
      <source>Doubtful</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>Draw only the nodes under this name, or this function or subgraph.</source>
      <translation>仅绘制此名称下的节点，或此函数或子图。</translation>
    </message>
    <message>
      <source>Draw the graph as SVG, PNG or PDF.</source>
      <translation>将图绘制为 SVG、PNG 或 PDF。</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>正在绘制</translation>
    </message>
    <message>
      <source>Dropout has a training mode only from opset 12 on.</source>
      <translation>Dropout 从 opset 12 起才有训练模式。</translation>
    </message>
    <message>
      <source>Each change alone is within the tolerance.</source>
      <translation>每项更改单独来看都在容差范围内。</translation>
    </message>
    <message>
      <source>Each part holds its own weights and stays under this size.</source>
      <translation>每个部分都包含各自的权重，且小于此大小。</translation>
    </message>
    <message>
      <source>Edits</source>
      <translation>编辑记录</translation>
    </message>
    <message>
      <source>End at these tensors or nodes.</source>
      <translation>在这些张量或节点处结束。</translation>
    </message>
    <message numerus="yes">
      <source>End the device part at the head's %n last layer(s), and decode on the host.</source>
      <translation>
        <numerusform>请让设备部分止于检测头最后的 %n 个层，并在主机上解码。</numerusform>
      </translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Errors are predictions for %1</source>
      <translation>错误数是针对 %1 的预测</translation>
    </message>
    <message>
      <source>Even without its weights the model has %L1 bytes, and protobuf reads at most 2 GiB.</source>
      <translation>即使不含权重，模型也有 %L1 字节，而 protobuf 最多只能读取 2 GiB。</translation>
    </message>
    <message>
      <source>Every line of a pattern must lead to the last, which cannot be optional.</source>
      <translation>模式的每一行都必须通向最后一行，且最后一行不能是可选的。</translation>
    </message>
    <message>
      <source>External data is declared without a file name.</source>
      <translation>声明了外部数据，但没有文件名。</translation>
    </message>
    <message>
      <source>Factors, reciprocals and negations</source>
      <translation>系数、倒数与取负</translation>
    </message>
    <message>
      <source>Fails</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Fallback</source>
      <translation>回退</translation>
    </message>
    <message>
      <source>Fallbacks</source>
      <translation>回退</translation>
    </message>
    <message>
      <source>Feed this output or input of the first model to this input of the second; by default the only ones, or those of equal names.</source>
      <translation>将第一个模型的此输出或输入接到第二个模型的此输入；默认连接唯一的那一对，或同名者。</translation>
    </message>
    <message>
      <source>File size</source>
      <translation>文件大小</translation>
    </message>
    <message>
      <source>Filled slots come first. The ones in “%1” count them and the new tokens, which go into the next free slots. Feed each present back as its past.</source>
      <translation>已填充的槽位在前。“%1”中 1 的个数等于它们加上新 token 的数量，新 token 写入随后的空闲槽位。请将每个 present 作为对应的 past 送回。</translation>
    </message>
    <message>
      <source>Find the fewest nodes to keep in float for the outputs to reach this SQNR.</source>
      <translation>查找为使输出达到此 SQNR 而须保留为浮点的最少节点。</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>诊断项</translation>
    </message>
    <message>
      <source>First corner and size</source>
      <translation>第一个角点和尺寸</translation>
    </message>
    <message>
      <source>Fix</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Fix for %1</source>
      <translation>针对 %1 修复</translation>
    </message>
    <message>
      <source>Fix for Target</source>
      <translation>针对目标平台修复</translation>
    </message>
    <message>
      <source>Fix the Cache's Size</source>
      <translation>固定缓存大小</translation>
    </message>
    <message>
      <source>Fix the Whole Model…</source>
      <translation>修复整个模型…</translation>
    </message>
    <message>
      <source>Float16</source>
      <translation>Float16</translation>
    </message>
    <message>
      <source>Fold, merge and fuse nodes, verify the result and save it.</source>
      <translation>折叠、合并和融合节点，验证结果并保存。</translation>
    </message>
    <message>
      <source>Folded</source>
      <translation>已折叠</translation>
    </message>
    <message>
      <source>Folder…</source>
      <translation>文件夹…</translation>
    </message>
    <message>
      <source>Follows the box</source>
      <translation>紧跟在检测框之后</translation>
    </message>
    <message>
      <source>For TensorRT: the sizes of a dynamic dimension.</source>
      <translation>用于 TensorRT：某个动态维度的各尺寸。</translation>
    </message>
    <message>
      <source>For each input, choose a picture, a .wav or .npy file, raw bytes, or a folder of samples. Opmend makes up what is left empty, and remembers the rest for this model.</source>
      <translation>为每个输入选择图片、.wav 或 .npy 文件、原始字节或样本文件夹。留空的由 Opmend 生成，其余设置会为此模型记住。</translation>
    </message>
    <message>
      <source>Forms taken: %1. Forms that fail: %2. Runs: %3.</source>
      <translation>接受的形式：%1 种。失败的形式：%2 种。运行：%3 次。</translation>
    </message>
    <message>
      <source>From data</source>
      <translation>来自数据</translation>
    </message>
    <message>
      <source>From dynamic dimensions</source>
      <translation>来自动态维度</translation>
    </message>
    <message>
      <source>From static shapes</source>
      <translation>来自静态形状</translation>
    </message>
    <message>
      <source>Gemm cannot multiply [%1] by [%2]: the inner dimensions differ.</source>
      <translation>Gemm 无法将 [%1] 与 [%2] 相乘：内维不同。</translation>
    </message>
    <message>
      <source>Give %1 or %2, not both.</source>
      <translation>请指定 %1 或 %2，不能同时指定。</translation>
    </message>
    <message>
      <source>Give a decoder's past, present and mask this many slots.</source>
      <translation>为解码器的 past、present 和掩码设置这么多槽位。</translation>
    </message>
    <message>
      <source>Give either --ask or a command.</source>
      <translation>--ask 和命令只能给出其一。</translation>
    </message>
    <message>
      <source>Give either --scope, or --to with an optional --from.</source>
      <translation>请指定 --scope，或指定 --to（可搭配 --from）。</translation>
    </message>
    <message>
      <source>Give one of %1.</source>
      <translation>请给出 %1 中的一个。</translation>
    </message>
    <message>
      <source>Give only one --target.</source>
      <translation>只能指定一个 --target。</translation>
    </message>
    <message>
      <source>Give the input's name and its value, like rate=16000, flag=[true] or mask=mask.npy. Simplify then removes the branches that are no longer taken.</source>
      <translation>请给出输入的名称和值，例如 rate=16000、flag=[true] 或 mask=mask.npy。之后“简化”会移除不再执行的分支。</translation>
    </message>
    <message>
      <source>Give two models, or one and --dump.</source>
      <translation>请给出两个模型，或一个模型和 --dump。</translation>
    </message>
    <message>
      <source>Hand Over</source>
      <translation>交付</translation>
    </message>
    <message>
      <source>Here %1.</source>
      <translation>此处 %1。</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>直方图</translation>
    </message>
    <message>
      <source>Histograms (log)</source>
      <translation>直方图（对数）</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>How a picture becomes an input, like bgr,scale=1/255,mean=0.5,std=0.5,letterbox.</source>
      <translation>图片如何转换为输入，如 bgr,scale=1/255,mean=0.5,std=0.5,letterbox。</translation>
    </message>
    <message>
      <source>How many</source>
      <translation>数量</translation>
    </message>
    <message>
      <source>IR version</source>
      <translation>IR 版本</translation>
    </message>
    <message>
      <source>IR versions from 3 to %1 can be written, not %2.</source>
      <translation>可写出的 IR 版本为 3 到 %1，不包括 %2。</translation>
    </message>
    <message>
      <source>If an input picks between a first and a later step, set that input and simplify first.</source>
      <translation>如果有输入用于在首步和后续步骤之间选择，请先设定该输入并简化。</translation>
    </message>
    <message>
      <source>If each candidate has a decoded box and then probabilities, say so: box=xywh for centre and size, box=xyxy for corners, or box=tlwh for first corner and size; objectness=true if that follows the box; classes=N if more columns follow the classes.</source>
      <translation>如果每个候选先是已解码的框、后是概率，请说明：box=xywh 表示中心和尺寸，box=xyxy 表示角点，box=tlwh 表示第一个角点和尺寸；若框后紧跟目标置信度，用 objectness=true；若类别之后还有其他列，用 classes=N。</translation>
    </message>
    <message>
      <source>If has %1 outputs, but a branch gives %2.</source>
      <translation>If 有 %1 个输出，但某个分支给出了 %2 个。</translation>
    </message>
    <message>
      <source>In place of B: a toolchain's dump of the layers.</source>
      <translation>代替 B：工具链的逐层转储。</translation>
    </message>
    <message>
      <source>Initializers listed as inputs</source>
      <translation>被列为输入的初始化器</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Input and settings</source>
      <translation>输入和设置</translation>
    </message>
    <message>
      <source>Input and value</source>
      <translation>输入和值</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Inputs %1 and %2 of %3 must have one type, but are %4 and %5.</source>
      <translation>%3 的输入 %1 和 %2 必须类型相同，但分别为 %4 和 %5。</translation>
    </message>
    <message>
      <source>Inputs and outputs</source>
      <translation>输入和输出</translation>
    </message>
    <message>
      <source>Insert a Node Between…</source>
      <translation>在中间插入节点…</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>检查器</translation>
    </message>
    <message>
      <source>Integers cannot be scaled by a fraction.</source>
      <translation>整数无法按小数缩放。</translation>
    </message>
    <message>
      <source>Interface</source>
      <translation>接口</translation>
    </message>
    <message>
      <source>Invalid</source>
      <translation>无效</translation>
    </message>
    <message>
      <source>It acts as if the channels of “%1” were in the opposite order: BGR for RGB.</source>
      <translation>其表现如同“%1”的通道顺序相反：BGR 代替了 RGB。</translation>
    </message>
    <message>
      <source>It acts as if “%1” had another mean or scale: its channels times %2, plus %3.</source>
      <translation>其表现如同“%1”的均值或缩放不同：各通道乘以 %2，再加 %3。</translation>
    </message>
    <message>
      <source>It cannot be brought to %1 × %2 pixels.</source>
      <translation>无法调整为 %1 × %2 像素。</translation>
    </message>
    <message>
      <source>It cannot be read as a picture: %1.</source>
      <translation>无法作为图片读取：%1。</translation>
    </message>
    <message>
      <source>It cannot give %1</source>
      <translation>它无法输出 %1</translation>
    </message>
    <message>
      <source>It comes from %1.</source>
      <translation>它来自 %1。</translation>
    </message>
    <message>
      <source>It gives %1 instead of %2.</source>
      <translation>它给出 %1，而不是 %2。</translation>
    </message>
    <message>
      <source>It gives a graph output its name.</source>
      <translation>它用于为图的输出命名。</translation>
    </message>
    <message>
      <source>It has an error of its own, which must be mended first.</source>
      <translation>它本身有错误，必须先修复。</translation>
    </message>
    <message>
      <source>It has more than %L1 nodes.</source>
      <translation>其节点超过 %L1 个。</translation>
    </message>
    <message>
      <source>It has more than %L1 parts.</source>
      <translation>它包含的部分超过 %L1 个。</translation>
    </message>
    <message>
      <source>It has no error of its own.</source>
      <translation>它自身没有误差。</translation>
    </message>
    <message>
      <source>It has no output left.</source>
      <translation>它已没有任何输出。</translation>
    </message>
    <message>
      <source>It has refused nothing. Make sure that it ends with a status other than 0 when it fails.</source>
      <translation>它没有拒绝任何内容。请确保它在失败时以非 0 状态退出。</translation>
    </message>
    <message>
      <source>It is %1.</source>
      <translation>其值为 %1。</translation>
    </message>
    <message>
      <source>It is in training mode, or not by channel.</source>
      <translation>它处于训练模式，或不是按通道计算。</translation>
    </message>
    <message>
      <source>It is infinite.</source>
      <translation>其值为无穷大。</translation>
    </message>
    <message>
      <source>It is inside an If or a Loop.</source>
      <translation>它位于 If 或 Loop 内部。</translation>
    </message>
    <message>
      <source>It is not a WAV file.</source>
      <translation>它不是 WAV 文件。</translation>
    </message>
    <message>
      <source>It is not a single tensor.</source>
      <translation>它不是单个张量。</translation>
    </message>
    <message>
      <source>It is sparse, and stands for more than %L1 elements.</source>
      <translation>它是稀疏张量，表示的元素超过 %L1 个。</translation>
    </message>
    <message>
      <source>It is sparse, but lacks its values or its indices.</source>
      <translation>它是稀疏张量，但缺少值或索引。</translation>
    </message>
    <message>
      <source>It is too long.</source>
      <translation>它太长了。</translation>
    </message>
    <message>
      <source>It may cut off more than the axis holds.</source>
      <translation>它裁掉的部分可能超过轴的长度。</translation>
    </message>
    <message>
      <source>It needs %L1 bytes from offset %L2 of %3, which has only %L4. The data file is cut short or belongs to another model.</source>
      <translation>它需要从 %3 的偏移 %L2 处读取 %L1 字节，但该文件只有 %L4 字节。数据文件已被截断，或属于另一个模型。</translation>
    </message>
    <message>
      <source>It needs either bits from 1 to 8, or a radix from 2 to 256 and a group_size</source>
      <translation>它需要 1 到 8 的 bits，或者 2 到 256 的 radix 以及 group_size</translation>
    </message>
    <message>
      <source>It needs opset %1.</source>
      <translation>它需要 opset %1。</translation>
    </message>
    <message>
      <source>It needs the mode “avg” and a fixed sampling_ratio.</source>
      <translation>它需要“avg”模式和固定的 sampling_ratio。</translation>
    </message>
    <message>
      <source>It reads an infinite or huge constant, which stretches a quantized range until all else is one step.</source>
      <translation>它读取了无穷大或极大的常量，这会拉大量化范围，使其余值都落入同一个量化级。</translation>
    </message>
    <message>
      <source>It repeats %1 times, which a Concat should not.</source>
      <translation>它重复 %1 次，不宜用 Concat 实现。</translation>
    </message>
    <message>
      <source>It scales integers by a fraction.</source>
      <translation>它按小数缩放整数。</translation>
    </message>
    <message>
      <source>It takes %1.</source>
      <translation>它接受 %1。</translation>
    </message>
    <message>
      <source>It takes a flat list.</source>
      <translation>它接受一维列表。</translation>
    </message>
    <message>
      <source>It takes none.</source>
      <translation>它不接受任何选项。</translation>
    </message>
    <message>
      <source>It takes one number.</source>
      <translation>它接受单个数值。</translation>
    </message>
    <message>
      <source>It was last changed by “%1”.</source>
      <translation>它最后一次由“%1”修改。</translation>
    </message>
    <message>
      <source>It was withdrawn in opset %1.</source>
      <translation>它已在 opset %1 中移除。</translation>
    </message>
    <message>
      <source>It would take more than %1 pieces.</source>
      <translation>所需的分块将超过 %1 个。</translation>
    </message>
    <message>
      <source>Its %1 may fail on an empty tensor.</source>
      <translation>其 %1 遇到空张量时可能失败。</translation>
    </message>
    <message>
      <source>Its %L1 samples are cut or filled up with silence to %L2.</source>
      <translation>其 %L1 个采样被截断或补静音至 %L2 个。</translation>
    </message>
    <message>
      <source>Its K, N, bits or block_size are outside what the rewrite covers.</source>
      <translation>其 K、N、bits 或 block_size 超出了此改写的适用范围。</translation>
    </message>
    <message>
      <source>Its Python does not run Opmend's driver, which needs 3.8 or newer: %1</source>
      <translation>其 Python 无法运行 Opmend 的驱动脚本，该脚本需要 3.8 或更高版本：%1</translation>
    </message>
    <message>
      <source>Its alpha is 0.</source>
      <translation>其 alpha 为 0。</translation>
    </message>
    <message>
      <source>Its attributes come from the function's caller. Inline the function first.</source>
      <translation>其属性来自函数的调用方。请先内联该函数。</translation>
    </message>
    <message>
      <source>Its axes are not known.</source>
      <translation>其轴未知。</translation>
    </message>
    <message>
      <source>Its axes cannot be joined.</source>
      <translation>其轴无法合并。</translation>
    </message>
    <message>
      <source>Its blocksize is not positive.</source>
      <translation>它的 blocksize 不是正数。</translation>
    </message>
    <message>
      <source>Its condition depends on the samples, which may each take another way.</source>
      <translation>其条件取决于样本，而各样本可能走不同的分支。</translation>
    </message>
    <message>
      <source>Its element type, %1, is not ONNX's.</source>
      <translation>其元素类型 %1 不是 ONNX 的类型。</translation>
    </message>
    <message>
      <source>Its external %1, “%2”, is not a byte count.</source>
      <translation>其外部数据的 %1“%2”不是字节数。</translation>
    </message>
    <message>
      <source>Its form differs between the two opsets.</source>
      <translation>它在两个 opset 中的形式不同。</translation>
    </message>
    <message>
      <source>Its graphs for training need %1, which was not copied.</source>
      <translation>其训练图需要 %1，但该文件未被复制。</translation>
    </message>
    <message>
      <source>Its inputs are %1.</source>
      <translation>其输入为 %1。</translation>
    </message>
    <message>
      <source>Its list of elements is damaged.</source>
      <translation>其元素列表已损坏。</translation>
    </message>
    <message>
      <source>Its operands have the batch in different places.</source>
      <translation>其各操作数的 batch 维位置不同。</translation>
    </message>
    <message>
      <source>Its opset is newer than Opmend, so what it does is unknown.</source>
      <translation>其 opset 比 Opmend 更新，因此其行为未知。</translation>
    </message>
    <message>
      <source>Its output %1 is in use, and the rewrite does not compute it.</source>
      <translation>其输出 %1 正被使用，而此改写不计算该输出。</translation>
    </message>
    <message>
      <source>Its padding would be as wide as its kernel.</source>
      <translation>其填充将与核一样宽。</translation>
    </message>
    <message>
      <source>Its padding would be negative, which has no form before opset 11.</source>
      <translation>其填充将为负数，这在 opset 11 之前没有对应形式。</translation>
    </message>
    <message>
      <source>Its region or scales do not fit its axes.</source>
      <translation>它的区域或缩放比例与轴不匹配。</translation>
    </message>
    <message>
      <source>Its result is %1 throughout.</source>
      <translation>其结果全部为 %1。</translation>
    </message>
    <message>
      <source>Its result is neither clipped nor coarse. The error arises inside, as from rounded weights, which a dump does not show.</source>
      <translation>其结果既未被截断，也不粗糙。误差产生于节点内部，例如来自权重的舍入，转储中看不到。</translation>
    </message>
    <message>
      <source>Its results agree with ONNX Runtime's.</source>
      <translation>其结果与 ONNX Runtime 的一致。</translation>
    </message>
    <message numerus="yes">
      <source>Its scale has steps of %1, and its values (%2) use %n level(s) of them.</source>
      <translation>
        <numerusform>其量化步长为 %1，其值（%2）用到 %n 个量化级。</numerusform>
      </translation>
    </message>
    <message>
      <source>Its sequences may differ in length.</source>
      <translation>其各序列的长度可能不同。</translation>
    </message>
    <message>
      <source>Its shape, %1, is impossible.</source>
      <translation>其形状 %1 不可能成立。</translation>
    </message>
    <message>
      <source>Its sums can be too large for float32 to hold exactly.</source>
      <translation>其求和结果可能过大，float32 无法精确表示。</translation>
    </message>
    <message>
      <source>Its values leave the range of float16 here.</source>
      <translation>其值在此处超出 float16 的范围。</translation>
    </message>
    <message>
      <source>Its values reach %1, and float16 ends at 65,504.</source>
      <translation>其值达到 %1，而 float16 的上限为 65,504。</translation>
    </message>
    <message>
      <source>Its window is empty.</source>
      <translation>其窗口为空。</translation>
    </message>
    <message>
      <source>Join two models, verify the result and save it.</source>
      <translation>合并两个模型，验证结果并保存。</translation>
    </message>
    <message>
      <source>Keep each part under this size, such as 2GB or 512MiB.</source>
      <translation>使每个部分小于此大小，如 2GB 或 512MiB。</translation>
    </message>
    <message>
      <source>Keep in Float32</source>
      <translation>保留为 float32</translation>
    </message>
    <message>
      <source>Keep in float32: %1</source>
      <translation>保留为 float32：%1</translation>
    </message>
    <message>
      <source>Keep the present output too</source>
      <translation>同时保留现有输出</translation>
    </message>
    <message>
      <source>Keep this place in the preferences.</source>
      <translation>将此位置保存到首选项中。</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>键</translation>
    </message>
    <message>
      <source>Keys with values are expected here.</source>
      <translation>此处应为键值对。</translation>
    </message>
    <message>
      <source>Known</source>
      <translation>已知程度</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>层</translation>
    </message>
    <message>
      <source>LayerNormalization in an opset that does not have it. Decompose it.</source>
      <translation>LayerNormalization 出现在没有该算子的 opset 中。请将其分解。</translation>
    </message>
    <message>
      <source>Least score</source>
      <translation>最低分数</translation>
    </message>
    <message>
      <source>Leave out the findings that this file accepts.</source>
      <translation>略去此文件所接受的诊断项。</translation>
    </message>
    <message>
      <source>Leave out the findings with this code, everywhere or at one node.</source>
      <translation>在所有位置或某个节点上忽略具有此代码的诊断项。</translation>
    </message>
    <message>
      <source>Leave that node in float32, or take its quantization off.</source>
      <translation>将该节点保留为 float32，或去掉其量化。</translation>
    </message>
    <message>
      <source>Leave this node as it is.</source>
      <translation>保持此节点不变。</translation>
    </message>
    <message>
      <source>Left in float32: %1. Added: %2.</source>
      <translation>保留为 float32：%1。新增：%2。</translation>
    </message>
    <message>
      <source>Left out, because %1 would like the result less: %2.</source>
      <translation>以下各项会使结果更不适合 %1，已跳过：%2。</translation>
    </message>
    <message>
      <source>Left out, since the next layer undoes the difference, as that of another scale: %1.</source>
      <translation>已略去，因为下一层抵消了差异（如缩放不同）：%1。</translation>
    </message>
    <message>
      <source>Left out, since the size is not that of the model's tensor: %1.</source>
      <translation>已略去，因为大小与模型的张量不符：%1。</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Likely cause: %1</source>
      <translation>可能的原因：%1</translation>
    </message>
    <message>
      <source>Line %1 of %2</source>
      <translation>%2 的第 %1 行</translation>
    </message>
    <message>
      <source>Line %1 of the config names “%2” in %3, and that is gone.</source>
      <translation>配置第 %1 行的 %3 中写有“%2”，而它已不存在。</translation>
    </message>
    <message>
      <source>Line %1 of the config names “%2” in %3, and that is now called “%4”.</source>
      <translation>配置第 %1 行的 %3 中写有“%2”，而它现已改名为“%4”。</translation>
    </message>
    <message>
      <source>Line %1 of the config: %2</source>
      <translation>配置第 %1 行：%2</translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>第 %1 行：%2</translation>
    </message>
    <message>
      <source>List each run of the toolchain.</source>
      <translation>列出工具链的每次运行。</translation>
    </message>
    <message>
      <source>List the inferred type and shape of every tensor.</source>
      <translation>列出每个张量推断出的类型和形状。</translation>
    </message>
    <message>
      <source>List the rewrites that “edit --rewrite” takes.</source>
      <translation>列出“edit --rewrite”可用的改写。</translation>
    </message>
    <message>
      <source>List the targets.</source>
      <translation>列出目标平台。</translation>
    </message>
    <message>
      <source>List the time that each node takes.</source>
      <translation>列出每个节点的耗时。</translation>
    </message>
    <message>
      <source>List the toolchains that are installed, which --ask can use.</source>
      <translation>列出已安装、可供 --ask 使用的工具链。</translation>
    </message>
    <message>
      <source>List what is invalid, and what targets refuse.</source>
      <translation>列出无效的内容以及目标平台拒绝的内容。</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>日志</translation>
    </message>
    <message>
      <source>Look at every tensor for NaN, Inf and ranges that quantize badly.</source>
      <translation>检查每个张量是否有 NaN、Inf 以及不利于量化的取值范围。</translation>
    </message>
    <message>
      <source>Look for toolchains in this Python environment.</source>
      <translation>在此 Python 环境中查找工具链。</translation>
    </message>
    <message>
      <source>Look only at this output.</source>
      <translation>只看此输出。</translation>
    </message>
    <message>
      <source>MACs</source>
      <translation>乘加次数</translation>
    </message>
    <message>
      <source>Made by</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Make an input take uint8 pixels as N×H×W×C. SPEC says what the model wants, and from=bgr what it will be fed.</source>
      <translation>让输入接收 N×H×W×C 的 uint8 像素。SPEC 说明模型需要什么，from=bgr 说明将送入什么。</translation>
    </message>
    <message>
      <source>Make the batch dynamic, or pin it.</source>
      <translation>将批大小设为动态，或将其固定。</translation>
    </message>
    <message>
      <source>MatMul and Add to Gemm</source>
      <translation>MatMul 和 Add 转为 Gemm</translation>
    </message>
    <message>
      <source>MatMulNBits ran at accuracy_level 0; at its own level it rounds its input, by about 5e-3.</source>
      <translation>MatMulNBits 以 accuracy_level 0 运行；在其自身的级别下，它会对输入舍入，误差约为 5e-3。</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Measure a toolchain on small models, or on the forms in yours, and write its profile.</source>
      <translation>用小模型或您模型中的形式实测工具链，并写出其平台描述文件。</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Metadata that IR version %1 does not have was dropped.</source>
      <translation>已丢弃 IR 版本 %1 不支持的元数据。</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Models are run and verified with Opmend's own, unless you name a library or a Python environment that has one.</source>
      <translation>模型使用 Opmend 自带的运行时来运行和验证，除非您指定一个库，或装有该运行时的 Python 环境。</translation>
    </message>
    <message>
      <source>Models to open, each in a tab.</source>
      <translation>要打开的模型，每个占一个标签页。</translation>
    </message>
    <message>
      <source>More can be mended with sizes for the dynamic dimensions.</source>
      <translation>为动态维度指定大小后，可修复更多问题。</translation>
    </message>
    <message>
      <source>More can be mended with sizes for the dynamic dimensions: %1</source>
      <translation>为动态维度指定大小后可修复更多问题：%1</translation>
    </message>
    <message>
      <source>More than 2 GiB of the model are held in memory. Save it first.</source>
      <translation>模型有超过 2 GiB 的内容驻留在内存中。请先保存。</translation>
    </message>
    <message>
      <source>Most boxes</source>
      <translation>最多检测框数</translation>
    </message>
    <message>
      <source>Most overlap (IoU)</source>
      <translation>最大重叠（IoU）</translation>
    </message>
    <message>
      <source>Move to the Host…</source>
      <translation>移到主机…</translation>
    </message>
    <message>
      <source>NMS needs one output of candidates with three axes, or one of boxes and one of scores. Name it after a colon; the model has %1.</source>
      <translation>NMS 需要一个三轴的候选输出，或一个检测框输出加一个分数输出。请在冒号后写出其名称；模型有 %1。</translation>
    </message>
    <message>
      <source>NMS: the best boxes</source>
      <translation>NMS：最佳检测框</translation>
    </message>
    <message>
      <source>NaN or Inf</source>
      <translation>NaN 或 Inf</translation>
    </message>
    <message>
      <source>NaN or Inf begins here, and reaches an output.</source>
      <translation>NaN 或 Inf 始于此处，并传播到了输出。</translation>
    </message>
    <message>
      <source>NaN or Inf begins here, but reaches no output.</source>
      <translation>NaN 或 Inf 始于此处，但未传播到任何输出。</translation>
    </message>
    <message>
      <source>NaN or Inf from an earlier node reaches this one.</source>
      <translation>上游节点的 NaN 或 Inf 传播到了此节点。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name a place with --python or --prefix.</source>
      <translation>请用 --python 或 --prefix 指定位置。</translation>
    </message>
    <message>
      <source>Name its environment with --python, or give a command after “--”. “opmend toolchains” lists what is installed.</source>
      <translation>请用 --python 指定其环境，或在“--”之后给出命令。“opmend toolchains”会列出已安装的工具链。</translation>
    </message>
    <message>
      <source>Name the output after a colon. The model has %1.</source>
      <translation>请在冒号后写出输出的名称。模型有 %1。</translation>
    </message>
    <message>
      <source>Neither batch size is a multiple of the other, so rows cannot be paired.</source>
      <translation>两个批大小不成倍数关系，因此无法逐行配对。</translation>
    </message>
    <message>
      <source>New outputs: %1.</source>
      <translation>新的输出：%1。</translation>
    </message>
    <message>
      <source>No axis of [%1] can hold the batch.</source>
      <translation>[%1] 中没有可作为 batch 维的轴。</translation>
    </message>
    <message>
      <source>No data file is missing.</source>
      <translation>没有缺失的数据文件。</translation>
    </message>
    <message numerus="yes">
      <source>No difference was found, but no test input has put numbers through %n changed node(s): %1.</source>
      <translation>
        <numerusform>未发现差异，但没有任何测试输入让数值流经 %n 个已更改的节点：%1。</numerusform>
      </translation>
    </message>
    <message>
      <source>No finding has the code “%1”. The nearest is “%2”.</source>
      <translation>没有代码为“%1”的诊断项。最接近的是“%2”。</translation>
    </message>
    <message>
      <source>No input has a dimension named “%1”.</source>
      <translation>没有任何输入含有名为“%1”的维度。</translation>
    </message>
    <message>
      <source>No input has a dimension that could be the batch.</source>
      <translation>没有任何输入含有可作为 batch 维的维度。</translation>
    </message>
    <message>
      <source>No input of %1 may be left empty.</source>
      <translation>%1 的输入均不能留空。</translation>
    </message>
    <message>
      <source>No layer has an error of its own.</source>
      <translation>没有哪一层自身有误差。</translation>
    </message>
    <message>
      <source>No layer would be left for the device.</source>
      <translation>将没有任何层留在设备上。</translation>
    </message>
    <message>
      <source>No node lies between those tensors.</source>
      <translation>这些张量之间没有节点。</translation>
    </message>
    <message>
      <source>No node of the main graph can turn from float32 to float16.</source>
      <translation>主图中没有可从 float32 转为 float16 的节点。</translation>
    </message>
    <message>
      <source>No node's name lies under “%1”, and no graph or function has that name.</source>
      <translation>没有节点的名称位于“%1”之下，也没有同名的图或函数。</translation>
    </message>
    <message>
      <source>No node's name lies under “%1”.</source>
      <translation>没有节点的名称位于“%1”之下。</translation>
    </message>
    <message>
      <source>No range was given for %1, so the shape profile has a guess.</source>
      <translation>未给出 %1 的范围，因此形状配置中是猜测值。</translation>
    </message>
    <message>
      <source>No scale gives exactly the size of the result.</source>
      <translation>没有任何缩放比例能恰好得到结果的大小。</translation>
    </message>
    <message>
      <source>No values were compared.</source>
      <translation>未比较任何数值。</translation>
    </message>
    <message>
      <source>No wider type can hold uint64.</source>
      <translation>没有更宽的类型能容纳 uint64。</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Nodes that do nothing</source>
      <translation>不起作用的节点</translation>
    </message>
    <message>
      <source>Nodes to keep in float</source>
      <translation>要保留为浮点的节点</translation>
    </message>
    <message>
      <source>None of the %L1 tensors in %2 has the name and size of one in the model.</source>
      <translation>%2 的 %L1 个张量中，没有一个的名称和大小与模型中的张量相符。</translation>
    </message>
    <message>
      <source>None.</source>
      <translation>无。</translation>
    </message>
    <message>
      <source>None: this is the model as its file has it.</source>
      <translation>无：模型与文件中的一致。</translation>
    </message>
    <message>
      <source>Normalization</source>
      <translation>归一化</translation>
    </message>
    <message>
      <source>Normalization, scale, bias and Pad into Conv</source>
      <translation>归一化、缩放、偏置和 Pad 并入 Conv</translation>
    </message>
    <message>
      <source>Not found: %1. Name their environments with --python or --prefix.</source>
      <translation>未找到：%1。请用 --python 或 --prefix 指定它们的环境。</translation>
    </message>
    <message>
      <source>Not verified. %1</source>
      <translation>未验证。%1</translation>
    </message>
    <message>
      <source>Nothing can be run in the shared folder behind this prefix: %1</source>
      <translation>通过此前缀无法在共享文件夹中运行任何程序：%1</translation>
    </message>
    <message>
      <source>Nothing in the main graph comes after that place.</source>
      <translation>主图中该位置之后没有任何内容。</translation>
    </message>
    <message>
      <source>Nothing inherited has the ID “%1”.</source>
      <translation>继承的内容中没有 ID 为“%1”的项。</translation>
    </message>
    <message>
      <source>Nothing is wrong here, and no error is new.</source>
      <translation>此处没有问题，也没有新增错误。</translation>
    </message>
    <message>
      <source>Nothing produces the graph output “%1”.</source>
      <translation>图的输出“%1”没有来源。</translation>
    </message>
    <message>
      <source>Nothing produces the input “%1”.</source>
      <translation>输入“%1”没有来源。</translation>
    </message>
    <message>
      <source>Nothing reads “%1”.</source>
      <translation>没有节点读取“%1”。</translation>
    </message>
    <message>
      <source>Nothing was changed, because %1 would like the result less.</source>
      <translation>未作任何更改，因为结果会更不适合 %1。</translation>
    </message>
    <message>
      <source>Nothing was changed.</source>
      <translation>未作任何更改。</translation>
    </message>
    <message>
      <source>Nothing was found to compare “%1” with.</source>
      <translation>未找到可与“%1”比较的张量。</translation>
    </message>
    <message>
      <source>Nothing was written.</source>
      <translation>未写入任何内容。</translation>
    </message>
    <message>
      <source>Nothing was written; --no-verify writes it all the same.</source>
      <translation>未写入任何内容；使用 --no-verify 可照常写入。</translation>
    </message>
    <message>
      <source>Now unused by %1, and kept in case another model needs the data: %2.</source>
      <translation>%1 已不再使用以下文件，但仍予保留，以防其他模型需要其中的数据：%2。</translation>
    </message>
    <message>
      <source>NumPy archives (*.npz)</source>
      <translation>NumPy 归档 (*.npz)</translation>
    </message>
    <message>
      <source>NumPy has no type for %1.</source>
      <translation>NumPy 没有与 %1 对应的类型。</translation>
    </message>
    <message>
      <source>ONNX Runtime crashed (status %1).</source>
      <translation>ONNX Runtime 已崩溃（状态码 %1）。</translation>
    </message>
    <message>
      <source>ONNX Runtime fails at %1, or at a node like it: %2</source>
      <translation>ONNX Runtime 在 %1 或同类节点处失败：%2</translation>
    </message>
    <message>
      <source>ONNX Runtime ignores the packed zero points of a MatMulNBits that has g_idx, and takes the middle of the range. The rewrite uses them, as the operator's specification says, so the two cannot agree.</source>
      <translation>对于带 g_idx 的 MatMulNBits，ONNX Runtime 会忽略其打包的零点，改用取值范围的中点。此改写则按算子规范使用这些零点，因此两者无法一致。</translation>
    </message>
    <message>
      <source>ONNX Runtime was killed, most likely for lack of memory.</source>
      <translation>ONNX Runtime 被终止，很可能是因为内存不足。</translation>
    </message>
    <message>
      <source>ONNX Runtime's record of the times cannot be read: %1.</source>
      <translation>无法读取 ONNX Runtime 的耗时记录：%1。</translation>
    </message>
    <message>
      <source>ONNX does not define %1 in terms of simpler operators.</source>
      <translation>ONNX 没有用更简单的算子来定义 %1。</translation>
    </message>
    <message>
      <source>ONNX's definition of %1 does not cover these types and attributes.</source>
      <translation>ONNX 对 %1 的定义未涵盖这些类型和属性。</translation>
    </message>
    <message>
      <source>Objectness</source>
      <translation>目标置信度</translation>
    </message>
    <message>
      <source>Of %L1 values, %L2 are NaN and %L3 infinite.</source>
      <translation>%L1 个值中，%L2 个为 NaN，%L3 个为无穷大。</translation>
    </message>
    <message>
      <source>On floats the quotient is rounded, so the result can be off by the whole divisor. The rewrite “mod-to-floor” does it approximately.</source>
      <translation>浮点数的商会被舍入，因此结果可能相差整整一个除数。改写“mod-to-floor”可近似完成此操作。</translation>
    </message>
    <message>
      <source>On integers, runtimes differ in where they round.</source>
      <translation>对于整数，各运行时在哪一步取整并不一致。</translation>
    </message>
    <message>
      <source>On made-up inputs float16 is beyond the tolerance; only real ones can tell whether that matters.</source>
      <translation>在生成的输入上 float16 超出容差；只有真实输入才能判断这是否有影响。</translation>
    </message>
    <message>
      <source>On some inputs the original gives NaN where the result has a number.</source>
      <translation>对于某些输入，原模型输出 NaN，而修改后的模型输出数值。</translation>
    </message>
    <message>
      <source>On some inputs the original quantizes a NaN, for which no result is specified.</source>
      <translation>在某些输入上，原模型会量化 NaN，而规范未规定其结果。</translation>
    </message>
    <message>
      <source>On the test inputs every output is NaN, empty or one constant, which proves nothing. Give real inputs as .npy files.</source>
      <translation>在测试输入下，所有输出均为 NaN、空或单一常量，无法说明任何问题。请以 .npy 文件提供真实输入。</translation>
    </message>
    <message>
      <source>On this sample the tensor is empty.</source>
      <translation>该张量在此样本上为空。</translation>
    </message>
    <message>
      <source>One file holds at most 2 GiB, so the weights went into a data file beside the model.</source>
      <translation>单个文件最多容纳 2 GiB，因此权重已存入模型旁的数据文件。</translation>
    </message>
    <message>
      <source>Only %1</source>
      <translation>仅 %1</translation>
    </message>
    <message>
      <source>Only WAV files of plain integers or floats can be read.</source>
      <translation>只能读取普通整数或浮点格式的 WAV 文件。</translation>
    </message>
    <message>
      <source>Only a run shows how “%1” holds its boxes and scores, and the model does not run (%2).</source>
      <translation>只有运行才能看出“%1”如何存放检测框和分数，而模型无法运行（%2）。</translation>
    </message>
    <message>
      <source>Only a run shows what float16 would break. %1</source>
      <translation>只有运行才能知道 float16 会破坏什么。%1</translation>
    </message>
    <message>
      <source>Only a table with a line of blocks for each entry is covered.</source>
      <translation>仅支持每个条目对应一行块的表。</translation>
    </message>
    <message>
      <source>Only a tensor of both main graphs can be an output, unlike “%1”.</source>
      <translation>只有两个主图都有的张量才能作为输出，“%1”不是。</translation>
    </message>
    <message>
      <source>Only one of the models has the input “%1”.</source>
      <translation>只有一个模型含有输入“%1”。</translation>
    </message>
    <message>
      <source>Only the first has, and so is left out: %1.</source>
      <translation>仅第一个模型有，因此略去：%1。</translation>
    </message>
    <message>
      <source>Only the last token's results come out, so a prompt must not be padded. Feed its rest token by token.</source>
      <translation>只输出最后一个 token 的结果，因此提示词不能填充。请逐个 token 送入其余部分。</translation>
    </message>
    <message>
      <source>Only the number has changed. Model › Convert also rewrites the nodes.</source>
      <translation>仅更改了版本号。“模型 › 转换”还会改写节点。</translation>
    </message>
    <message>
      <source>Only the second has, and so is left out: %1.</source>
      <translation>仅第二个模型有，因此略去：%1。</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>算子</translation>
    </message>
    <message>
      <source>Operators: the %1 largest of %2 changes</source>
      <translation>算子：%2 项变化中最大的 %1 项</translation>
    </message>
    <message>
      <source>Opmend cannot feed “%1”, which is %2.</source>
      <translation>Opmend 无法为类型为 %2 的“%1”提供输入。</translation>
    </message>
    <message>
      <source>Opmend cannot follow the samples through this %1.</source>
      <translation>Opmend 无法跟踪样本经过此 %1。</translation>
    </message>
    <message>
      <source>Opmend cannot make up values for “%1”, which is %2. Give them as a .npy file.</source>
      <translation>“%1”为 %2，Opmend 无法为其生成值。请以 .npy 文件提供。</translation>
    </message>
    <message>
      <source>Opmend cannot read %1 as an input. Convert it to .wav, .png or .npy.</source>
      <translation>Opmend 无法将 %1 作为输入读取。请将其转换为 .wav、.png 或 .npy。</translation>
    </message>
    <message>
      <source>Opmend cannot turn pictures into %1, which the config's model takes.</source>
      <translation>Opmend 无法将图片转换为配置中的模型所需的 %1。</translation>
    </message>
    <message>
      <source>Opmend does not know the code “%1”, and offers no fix for it. The nearest is “%2”.</source>
      <translation>Opmend 不认识代码“%1”，不会为它提供修复。最接近的是“%2”。</translation>
    </message>
    <message>
      <source>Opmend does not know what %1 does at opset %2.</source>
      <translation>Opmend 不知道 %1 在 opset %2 下的行为。</translation>
    </message>
    <message>
      <source>Opmend does not know what this operator does at opset %1, so it neither checks nor rewrites it.</source>
      <translation>Opmend 不知道此算子在 opset %1 下的行为，因此既不检查也不改写它。</translation>
    </message>
    <message>
      <source>Opmend has a bug here; please report it. (%1)</source>
      <translation>Opmend 在此处存在缺陷，请向我们报告。（%1）</translation>
    </message>
    <message>
      <source>Opmend has no adapter for %1. Give it a command that judges a model.</source>
      <translation>Opmend 没有 %1 的适配器。请提供一条用于判定模型的命令。</translation>
    </message>
    <message>
      <source>Opmend has no definition of this form of %1.</source>
      <translation>Opmend 没有此形式的 %1 的定义。</translation>
    </message>
    <message>
      <source>Opmend knows no simpler form of %1, and ONNX defines none.</source>
      <translation>Opmend 不知道 %1 有何更简单的形式，ONNX 也未定义。</translation>
    </message>
    <message>
      <source>Opmend knows no way to give %1 such a list.</source>
      <translation>Opmend 不知道如何向 %1 提供此类列表。</translation>
    </message>
    <message>
      <source>Opmend knows too little of this tensor or node to check a rule: %1</source>
      <translation>Opmend 对此张量或节点所知不足，无法检查规则：%1</translation>
    </message>
    <message>
      <source>Opmend recognises neither a toolchain nor a failure in this log.</source>
      <translation>Opmend 在此日志中既未识别出工具链，也未识别出失败。</translation>
    </message>
    <message>
      <source>Opset</source>
      <translation>opset</translation>
    </message>
    <message>
      <source>Opset %1 has no %2, and Opmend cannot build it from other operators.</source>
      <translation>opset %1 中没有 %2，Opmend 也无法用其他算子构建它。</translation>
    </message>
    <message>
      <source>Opset %1 is newer than Opmend's ONNX, which ends at %2, so its nodes are neither checked nor rewritten.</source>
      <translation>opset %1 比 Opmend 所用的 ONNX（最高到 %2）更新，因此其节点既不会被检查，也不会被改写。</translation>
    </message>
    <message>
      <source>Opset 13 has removed tf_half_pixel_for_nn, and has no equal for this use of it.</source>
      <translation>opset 13 已移除 tf_half_pixel_for_nn，且此用法没有等价形式。</translation>
    </message>
    <message>
      <source>Opsets from %1 to %2 can be written, not %3.</source>
      <translation>可写出的 opset 为 %1 到 %2，不包括 %3。</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Other Forms</source>
      <translation>其他形式</translation>
    </message>
    <message>
      <source>Out of time</source>
      <translation>超时</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>大纲</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Packed batches, and tables wider than the rotation, are not covered.</source>
      <translation>不支持打包的批次，以及宽于旋转维度的表。</translation>
    </message>
    <message>
      <source>Packed queries and keys are not covered.</source>
      <translation>不支持打包的 query 和 key。</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数量</translation>
    </message>
    <message>
      <source>Part %1</source>
      <translation>第 %1 部分</translation>
    </message>
    <message>
      <source>Part %1 does not run: %2</source>
      <translation>第 %1 部分无法运行：%2</translation>
    </message>
    <message>
      <source>Part %1 would be over the size limit.</source>
      <translation>第 %1 部分将超出大小限制。</translation>
    </message>
    <message>
      <source>Parts %1 to %2</source>
      <translation>第 %1 至 %2 部分</translation>
    </message>
    <message>
      <source>Pictures (*.svg *.png *.pdf)</source>
      <translation>图片 (*.svg *.png *.pdf)</translation>
    </message>
    <message>
      <source>Pictures go in as RGB from 0 to 255, since no scale, mean or deviation is given.</source>
      <translation>未给出缩放、均值或标准差，图片将以 0 到 255 的 RGB 输入。</translation>
    </message>
    <message>
      <source>Pictures, sounds and arrays (*.jpg *.jpeg *.png *.bmp *.wav *.npy *.npz *.bin *.raw);;All files (*)</source>
      <translation>图片、声音和数组 (*.jpg *.jpeg *.png *.bmp *.wav *.npy *.npz *.bin *.raw);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Pin a named dimension.</source>
      <translation>固定一个具名维度。</translation>
    </message>
    <message>
      <source>Pooling</source>
      <translation>池化</translation>
    </message>
    <message>
      <source>Post-processing belongs on the host</source>
      <translation>后处理应放在主机上</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>首选项</translation>
    </message>
    <message>
      <source>Print the result as JSON.</source>
      <translation>以 JSON 格式输出结果。</translation>
    </message>
    <message>
      <source>Probe…</source>
      <translation>探测…</translation>
    </message>
    <message>
      <source>Probing</source>
      <translation>正在探测</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Producer</source>
      <translation>生成工具</translation>
    </message>
    <message>
      <source>Put this reduced model into a .zip in place of the whole one.</source>
      <translation>将此缩减后的模型放入 .zip，代替完整模型。</translation>
    </message>
    <message>
      <source>Quantization by blocks needs opset 21.</source>
      <translation>分块量化需要 opset 21。</translation>
    </message>
    <message>
      <source>RGB, or grey for one channel</source>
      <translation>RGB，单通道时为灰度</translation>
    </message>
    <message>
      <source>Raw bytes need a shape. Give one to test with.</source>
      <translation>原始字节需要形状。请给出测试用的形状。</translation>
    </message>
    <message>
      <source>Read by</source>
      <translation>读取方</translation>
    </message>
    <message numerus="yes">
      <source>Read with the channels last: %n tensor(s).</source>
      <translation>
        <numerusform>按通道在后读取：%n 个张量。</numerusform>
      </translation>
    </message>
    <message>
      <source>Reduced to %1 in %2: %3.</source>
      <translation>已缩减至 %1（经过 %2）：%3。</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>已拒绝</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Repeated nodes and weights</source>
      <translation>重复的节点和权重</translation>
    </message>
    <message>
      <source>Replace that node, or every node of that type, with simpler standard operators.</source>
      <translation>用更简单的标准算子替换该节点，或该类型的所有节点。</translation>
    </message>
    <message>
      <source>Replay edits that were saved from the window.</source>
      <translation>重放从窗口中保存的编辑。</translation>
    </message>
    <message>
      <source>Reshape cannot turn [%1] into [%2]: the element counts differ.</source>
      <translation>Reshape 无法将 [%1] 变为 [%2]：元素个数不同。</translation>
    </message>
    <message>
      <source>Resizing, letterboxing and cropping stay with the caller.</source>
      <translation>缩放、加边和裁剪仍由调用方完成。</translation>
    </message>
    <message>
      <source>Rewrite what a target refuses, verify the result and save it.</source>
      <translation>改写目标平台拒绝的内容，验证结果并保存。</translation>
    </message>
    <message>
      <source>Rotation and shared buffers are not covered.</source>
      <translation>不支持旋转和共享缓冲区。</translation>
    </message>
    <message>
      <source>Rounding moves the original's own results as far, so this need not be a fault.</source>
      <translation>舍入也会使原模型自身的结果产生同等偏差，因此这未必是错误。</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run a model in ONNX Runtime.</source>
      <translation>在 ONNX Runtime 中运行模型。</translation>
    </message>
    <message>
      <source>Run as a whole, the outputs drift apart, but no more than rounding moves the original's own.</source>
      <translation>整体运行时输出存在偏差，但不超过舍入对原模型自身输出造成的偏差。</translation>
    </message>
    <message>
      <source>Run the toolchain at most this many times at once.</source>
      <translation>工具链同时运行的数量上限。</translation>
    </message>
    <message>
      <source>Run toolchains behind these words, such as “docker exec NAME”.</source>
      <translation>以这些词为前缀运行工具链，例如“docker exec NAME”。</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>正在运行</translation>
    </message>
    <message>
      <source>Runtimes disagree on the padding of this window.</source>
      <translation>各运行时对此窗口的填充处理不一致。</translation>
    </message>
    <message>
      <source>SQNR</source>
      <translation>SQNR</translation>
    </message>
    <message>
      <source>SQNR so far</source>
      <translation>累积 SQNR</translation>
    </message>
    <message>
      <source>Save Failing Model…</source>
      <translation>保存失败的模型…</translation>
    </message>
    <message>
      <source>Save Profile…</source>
      <translation>保存平台描述文件…</translation>
    </message>
    <message>
      <source>Save a picture of the finished window, and exit.</source>
      <translation>保存窗口加载完成后的截图，然后退出。</translation>
    </message>
    <message>
      <source>Save a piece of a model as a model that runs alone.</source>
      <translation>将模型的一部分保存为可独立运行的模型。</translation>
    </message>
    <message>
      <source>Save random weights in place of the real ones.</source>
      <translation>保存随机权重以代替真实权重。</translation>
    </message>
    <message>
      <source>Save the outputs as .npy files in this folder.</source>
      <translation>将输出以 .npy 文件保存到此文件夹。</translation>
    </message>
    <message>
      <source>Saved steps have been undone, and the model is too large to copy.</source>
      <translation>已保存的步骤被撤销，且模型过大，无法复制。</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
    <message>
      <source>Say what the model wants now. The input will then take the bytes of a picture, with the channels last.</source>
      <translation>请说明模型目前需要什么。之后该输入将接收图片的字节，通道在最后。</translation>
    </message>
    <message>
      <source>Say what to connect, as OUTPUT=INPUT or “none”. The first model gives %1, and the second takes %2.</source>
      <translation>请以 OUTPUT=INPUT 或“none”说明如何连接。第一个模型给出 %1，第二个模型接收 %2。</translation>
    </message>
    <message>
      <source>See the Problems panel.</source>
      <translation>请查看“问题”面板。</translation>
    </message>
    <message>
      <source>See “opmend --help”.</source>
      <translation>参见“opmend --help”。</translation>
    </message>
    <message>
      <source>Select a node first.</source>
      <translation>请先选择一个节点。</translation>
    </message>
    <message>
      <source>Select a tensor first.</source>
      <translation>请先选择一个张量。</translation>
    </message>
    <message>
      <source>Select this node or tensor.</source>
      <translation>选中此节点或张量。</translation>
    </message>
    <message>
      <source>Set Input</source>
      <translation>设置输入</translation>
    </message>
    <message>
      <source>Set an input's shape.</source>
      <translation>设置输入的形状。</translation>
    </message>
    <message>
      <source>Set to %1</source>
      <translation>设为 %1</translation>
    </message>
    <message>
      <source>Setting the batch rewrites the constants that hold its size.</source>
      <translation>设置批大小会改写保存批大小的常量。</translation>
    </message>
    <message>
      <source>Several tensors are named “%1”. Make the names unique first.</source>
      <translation>有多个张量名为“%1”。请先使名称唯一。</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>形状</translation>
    </message>
    <message>
      <source>Shape and data</source>
      <translation>形状与数据</translation>
    </message>
    <message>
      <source>Shape arithmetic</source>
      <translation>形状计算</translation>
    </message>
    <message>
      <source>Shape arithmetic for Glow</source>
      <translation>针对 Glow 的形状计算</translation>
    </message>
    <message>
      <source>Shape of %1</source>
      <translation>%1 的形状</translation>
    </message>
    <message>
      <source>Show a large graph in full, not collapsed to its layers.</source>
      <translation>完整显示大型图，不按层收起。</translation>
    </message>
    <message>
      <source>Show the version.</source>
      <translation>显示版本。</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>显示此帮助。</translation>
    </message>
    <message>
      <source>Shows which nodes of an ONNX model a toolchain refuses, and mends them.</source>
      <translation>显示 ONNX 模型中哪些节点被工具链拒绝，并加以修复。</translation>
    </message>
    <message>
      <source>Simplify</source>
      <translation>简化</translation>
    </message>
    <message numerus="yes">
      <source>Simplifying stopped at its limit of %n round(s), while rules still applied. Simplifying the result may take it further.</source>
      <translation>
        <numerusform>简化已达到 %n 轮的上限而停止，此时仍有规则适用。对结果再次简化可能还有效果。</numerusform>
      </translation>
    </message>
    <message>
      <source>Single values can be edited in tensors of up to 256 MiB. Export this one as .npy, change it and import it.</source>
      <translation>只能在不超过 256 MiB 的张量中编辑单个值。请将此张量导出为 .npy，修改后再导入。</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Sizes are not fixed</source>
      <translation>大小未固定</translation>
    </message>
    <message>
      <source>Slice has steps only from opset 10 on.</source>
      <translation>Slice 从 opset 10 起才支持 steps。</translation>
    </message>
    <message>
      <source>Slices to Split</source>
      <translation>多个 Slice 转为 Split</translation>
    </message>
    <message>
      <source>Slots</source>
      <translation>槽位数</translation>
    </message>
    <message>
      <source>Softmax: probabilities</source>
      <translation>Softmax：概率</translation>
    </message>
    <message>
      <source>Some constants were not folded: %1</source>
      <translation>部分常量未折叠：%1</translation>
    </message>
    <message>
      <source>Source: %1</source>
      <translation>来源：%1</translation>
    </message>
    <message>
      <source>Sparse tensors of this type cannot be shown.</source>
      <translation>无法显示此类型的稀疏张量。</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Split by Size…</source>
      <translation>按大小拆分…</translation>
    </message>
    <message>
      <source>Split the model into parts under 2 GB: opmend split --max-size 2GB</source>
      <translation>将模型拆分为小于 2 GB 的多个部分：opmend split --max-size 2GB</translation>
    </message>
    <message>
      <source>Split…</source>
      <translation>拆分…</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Step %1, “%2”, no longer fits. %3</source>
      <translation>第 %1 步“%2”已不再适用。%3</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>第 %1 步：%2</translation>
    </message>
    <message>
      <source>Step and settings</source>
      <translation>步骤和设置</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop asking the toolchain after this long.</source>
      <translation>经过这么长时间后停止询问工具链。</translation>
    </message>
    <message>
      <source>Store all weights in the model file.</source>
      <translation>将所有权重存入模型文件。</translation>
    </message>
    <message>
      <source>Store each weight in a file of its own.</source>
      <translation>将每个权重存入单独的文件。</translation>
    </message>
    <message>
      <source>Store the weights in one data file beside the model.</source>
      <translation>将权重存入模型旁的一个数据文件。</translation>
    </message>
    <message>
      <source>Stored</source>
      <translation>存储</translation>
    </message>
    <message>
      <source>Strings cannot be stored as raw bytes.</source>
      <translation>字符串不能以原始字节存储。</translation>
    </message>
    <message>
      <source>Subcommands, which need no display (see “opmend SUBCOMMAND --help”):</source>
      <translation>子命令，无需图形显示（参见“opmend SUBCOMMAND --help”）：</translation>
    </message>
    <message>
      <source>Supported</source>
      <translation>支持</translation>
    </message>
    <message>
      <source>Suspect</source>
      <translation>可疑</translation>
    </message>
    <message>
      <source>Switch a pass off.</source>
      <translation>关闭一个优化步骤。</translation>
    </message>
    <message>
      <source>Take the Place of This %1</source>
      <translation>取代此 %1</translation>
    </message>
    <message>
      <source>Take the nodes whose names lie under this one.</source>
      <translation>选取名称位于此名称之下的节点。</translation>
    </message>
    <message>
      <source>Take this file for a data file that is missing.</source>
      <translation>用此文件作为缺失的数据文件。</translation>
    </message>
    <message>
      <source>Take this place out of the preferences.</source>
      <translation>从首选项中移除此位置。</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标平台</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>目标平台</translation>
    </message>
    <message>
      <source>Tell whether two models give the same outputs, and how they differ.</source>
      <translation>判断两个模型的输出是否相同，以及两者有何差异。</translation>
    </message>
    <message>
      <source>Tensors</source>
      <translation>张量</translation>
    </message>
    <message>
      <source>Tensors inside subgraphs and functions cannot be watched.</source>
      <translation>无法监视子图和函数内部的张量。</translation>
    </message>
    <message>
      <source>Test Inputs</source>
      <translation>测试输入</translation>
    </message>
    <message>
      <source>Test with a dynamic dimension at this size.</source>
      <translation>测试时将动态维度设为此大小。</translation>
    </message>
    <message>
      <source>Test with an input of this shape.</source>
      <translation>使用此形状的输入进行测试。</translation>
    </message>
    <message>
      <source>Test with the inputs in this archive, or in each archive of a folder.</source>
      <translation>用此归档或文件夹内各归档中的输入进行测试。</translation>
    </message>
    <message>
      <source>Test with this as an input: a .npy file, a picture, a .wav file, raw bytes, or a folder of samples.</source>
      <translation>用此作为输入进行测试：.npy 文件、图片、.wav 文件、原始字节或样本文件夹。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>That class 0 is the background is assumed, as in SSD, and cannot be verified. If it is an object, say background=false.</source>
      <translation>按 SSD 的惯例假定类别 0 是背景，这一点无法验证。如果它是目标，请指定 background=false。</translation>
    </message>
    <message>
      <source>That does not fit %1. %2</source>
      <translation>这不适用于 %1。%2</translation>
    </message>
    <message numerus="yes">
      <source>That includes %n subgraph(s) run by force.</source>
      <translation>
        <numerusform>其中包括 %n 个被强制运行的子图。</numerusform>
      </translation>
    </message>
    <message>
      <source>That is an estimate from the dump; only the toolchain can confirm it.</source>
      <translation>这是根据转储得出的估计，只有工具链才能确认。</translation>
    </message>
    <message>
      <source>That leaves some of the decoding to be quantized. Without the log, it ends at the last layers, as in the vendors' model zoos.</source>
      <translation>这样仍有部分解码会被量化。不使用日志时，它会像厂商的模型库那样止于最后的各层。</translation>
    </message>
    <message>
      <source>That the first score is an objectness is assumed, as in YOLOs with anchors, and cannot be verified. If it is a class, say objectness=false.</source>
      <translation>按带锚框的 YOLO 的惯例假定第一个分数是目标置信度，这一点无法验证。如果它是类别，请指定 objectness=false。</translation>
    </message>
    <message>
      <source>That was on a trivial control model, so your model has not been judged.</source>
      <translation>这发生在极简的对照模型上，因此您的模型尚未得到判定。</translation>
    </message>
    <message numerus="yes">
      <source>That was with %1 filled slots and %n new token(s).</source>
      <translation>
        <numerusform>当时有 %1 个已填充的槽位和 %n 个新 token。</numerusform>
      </translation>
    </message>
    <message>
      <source>The Cast gives another type than its readers need and the file states.</source>
      <translation>此 Cast 给出的类型不同于其使用方所需、文件所声明的类型。</translation>
    </message>
    <message>
      <source>The IR version was raised to 4, the first in which initializers need not be inputs.</source>
      <translation>IR 版本已提升至 4，从该版本起初始化器不必列为输入。</translation>
    </message>
    <message>
      <source>The SQNR of the outputs with this error alone: %1.</source>
      <translation>仅有此误差时输出的 SQNR：%1。</translation>
    </message>
    <message>
      <source>The WAV file is damaged or empty.</source>
      <translation>WAV 文件已损坏或为空。</translation>
    </message>
    <message>
      <source>The activation “%1” or its parameters are not covered.</source>
      <translation>不支持激活函数“%1”或其参数。</translation>
    </message>
    <message>
      <source>The adapter for %1 follows public documentation, and is untried on the real program.</source>
      <translation>%1 的适配器依据公开文档编写，尚未在真实程序上试用。</translation>
    </message>
    <message>
      <source>The approximation does not hold on every input.</source>
      <translation>此近似并非对所有输入都成立。</translation>
    </message>
    <message>
      <source>The attribute “%1” has no text, and needs its node's name to be found.</source>
      <translation>属性“%1”没有文本形式，需要通过其节点的名称才能找到。</translation>
    </message>
    <message>
      <source>The average does not count the padding.</source>
      <translation>求平均时不计入填充。</translation>
    </message>
    <message>
      <source>The batch cannot pass %1. %2</source>
      <translation>batch 维无法通过 %1。%2</translation>
    </message>
    <message>
      <source>The batch is a name or a whole number, not “%1”.</source>
      <translation>批大小应为名称或整数，而不是“%1”。</translation>
    </message>
    <message>
      <source>The batch is empty.</source>
      <translation>批大小为空。</translation>
    </message>
    <message>
      <source>The batch “%1” is declared dynamic, but a constant here holds it at %2.</source>
      <translation>批大小“%1”声明为动态，但此处的常量将其固定为 %2。</translation>
    </message>
    <message>
      <source>The bias differs from row to row.</source>
      <translation>偏置因行而异。</translation>
    </message>
    <message>
      <source>The bounds are not static.</source>
      <translation>边界不是静态的。</translation>
    </message>
    <message>
      <source>The boxes are rotated, and NMS compares only upright ones.</source>
      <translation>检测框是旋转的，而 NMS 只比较正放的框。</translation>
    </message>
    <message>
      <source>The branches of If give %1 and %2 for one output.</source>
      <translation>If 的两个分支对同一输出分别给出 %1 和 %2。</translation>
    </message>
    <message>
      <source>The cache grows with each token, and the target needs fixed sizes.</source>
      <translation>缓存随每个 token 增长，而目标需要固定的尺寸。</translation>
    </message>
    <message>
      <source>The call has more inputs or outputs than the function %1.</source>
      <translation>该调用的输入或输出多于函数 %1 的定义。</translation>
    </message>
    <message>
      <source>The candidates are read as %1. The new boxes are corners.</source>
      <translation>候选按 %1 解读。新的检测框为角点形式。</translation>
    </message>
    <message>
      <source>The chip as the toolchain names it, such as rk3576.</source>
      <translation>工具链对芯片的称呼，如 rk3576。</translation>
    </message>
    <message>
      <source>The choices are %1.</source>
      <translation>可选值有 %1。</translation>
    </message>
    <message>
      <source>The classes are taken to lie along axis %1 of “%2”, which is %3.</source>
      <translation>类别被认为位于“%2”的轴 %1 上，该张量为 %3。</translation>
    </message>
    <message>
      <source>The clipboard holds no nodes in ONNX's text syntax.</source>
      <translation>剪贴板中没有 ONNX 文本语法的节点。</translation>
    </message>
    <message>
      <source>The command has ended with status 0, which counts as acceptance, but its log reports an error.</source>
      <translation>命令以状态 0 退出，这视为接受，但其日志报告了错误。</translation>
    </message>
    <message>
      <source>The command needs {} where the model's path belongs.</source>
      <translation>命令中需要用 {} 标出模型路径的位置。</translation>
    </message>
    <message>
      <source>The condition ends too early.</source>
      <translation>条件过早结束。</translation>
    </message>
    <message>
      <source>The condition is too long.</source>
      <translation>条件过长。</translation>
    </message>
    <message>
      <source>The count must not be negative</source>
      <translation>数量不能为负</translation>
    </message>
    <message>
      <source>The data file %1 is a Git LFS pointer, not the weights. Run “git lfs pull”.</source>
      <translation>数据文件 %1 是 Git LFS 指针，而非权重。请运行“git lfs pull”。</translation>
    </message>
    <message>
      <source>The data file %1 is a link to a place outside the model's folder, and was not read. If you trust it, use File › Locate Data File.</source>
      <translation>数据文件 %1 是指向模型文件夹之外的链接，未予读取。如果信任它，请使用“文件 › 定位数据文件”。</translation>
    </message>
    <message>
      <source>The data file %1 is missing. It belongs beside the model.</source>
      <translation>缺少数据文件 %1。它应与模型放在一起。</translation>
    </message>
    <message>
      <source>The data file %1 lies outside the model's folder. ONNX forbids that, and it was not read.</source>
      <translation>数据文件 %1 位于模型文件夹之外。ONNX 禁止这样做，因此未予读取。</translation>
    </message>
    <message>
      <source>The data in %1 could not be read, and the saved model would take another file, %2, for it.</source>
      <translation>无法读取 %1 中的数据，而保存后的模型会把另一个文件 %2 误当作它。</translation>
    </message>
    <message>
      <source>The data is not an ONNX model.</source>
      <translation>该数据不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>The depth of OneHot must be one number.</source>
      <translation>OneHot 的 depth 必须是单个数值。</translation>
    </message>
    <message>
      <source>The device part ends at the last layer of each branch of the detector's head. The decoding mixes tensors of very different ranges, which must not share one quantization scale.</source>
      <translation>设备部分止于检测头每个分支的最后一层。解码会混合范围相差很大的张量，它们不应共用一个量化比例。</translation>
    </message>
    <message>
      <source>The device part ends at the nodes that the log suggests.</source>
      <translation>设备部分止于日志建议的节点。</translation>
    </message>
    <message>
      <source>The dilation must be positive</source>
      <translation>膨胀系数必须为正</translation>
    </message>
    <message>
      <source>The display cannot be opened. Subcommands such as “opmend check MODEL” need none; see “opmend --help”.</source>
      <translation>无法打开图形显示。“opmend check MODEL”等子命令无需图形显示；参见“opmend --help”。</translation>
    </message>
    <message>
      <source>The domain %1 is now imported.</source>
      <translation>现已导入域 %1。</translation>
    </message>
    <message>
      <source>The dump %1 does not exist.</source>
      <translation>转储 %1 不存在。</translation>
    </message>
    <message>
      <source>The dump does not hold the input “%1”. Give the one that the toolchain was run on.</source>
      <translation>转储中没有输入“%1”。请给出工具链运行时所用的输入。</translation>
    </message>
    <message numerus="yes">
      <source>The dump has no scale for %n tensor(s) of integers. The best-fitting one is taken, which hides a wrong scale.</source>
      <translation>
        <numerusform>转储中有 %n 个整数张量没有缩放系数。已采用最吻合的系数，这会掩盖错误的系数。</numerusform>
      </translation>
    </message>
    <message>
      <source>The dump's own “%1” is not the one given, at an SQNR of %2. The first layer bears that difference.</source>
      <translation>转储自带的“%1”与给出的不同，SQNR 为 %2。该差异计入第一层。</translation>
    </message>
    <message>
      <source>The dynamic ones are %1.</source>
      <translation>动态维度有 %1。</translation>
    </message>
    <message>
      <source>The edit is meant to change the results.</source>
      <translation>此编辑本就会改变结果。</translation>
    </message>
    <message>
      <source>The ellipsis stands for too many axes.</source>
      <translation>省略号代表的轴过多。</translation>
    </message>
    <message>
      <source>The end nodes of the vendors' model zoos</source>
      <translation>厂商模型库的结束节点</translation>
    </message>
    <message>
      <source>The end of a longer change</source>
      <translation>一段较长改动的末尾</translation>
    </message>
    <message>
      <source>The equation broadcasts along an axis that it sums over.</source>
      <translation>该方程沿其求和的轴进行广播。</translation>
    </message>
    <message>
      <source>The equation does not fit the number of inputs.</source>
      <translation>方程与输入个数不符。</translation>
    </message>
    <message>
      <source>The error along the depth</source>
      <translation>沿深度的误差</translation>
    </message>
    <message>
      <source>The exponent is not a whole number from 1 to 8, or a half.</source>
      <translation>指数不是 1 到 8 的整数，也不是 0.5。</translation>
    </message>
    <message>
      <source>The exponent is not one constant number.</source>
      <translation>指数不是单个常数。</translation>
    </message>
    <message>
      <source>The expression is wrong: %1.</source>
      <translation>表达式有误：%1。</translation>
    </message>
    <message>
      <source>The expression needs four plain characters in a row, outside any group or alternative.</source>
      <translation>表达式需要在所有分组和分支之外含有四个连续的普通字符。</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>文件为空。</translation>
    </message>
    <message>
      <source>The file is newer than Opmend. Its IR version is lowered only if you convert it on purpose.</source>
      <translation>该文件的版本比 Opmend 更新。只有在您主动转换时，才会降低其 IR 版本。</translation>
    </message>
    <message>
      <source>The file says %1, but it is %2.</source>
      <translation>文件中记录为 %1，但实际为 %2。</translation>
    </message>
    <message>
      <source>The first %1 of %2 nodes</source>
      <translation>%2 个节点中的前 %1 个</translation>
    </message>
    <message>
      <source>The first model has no tensor “%1”.</source>
      <translation>第一个模型没有张量“%1”。</translation>
    </message>
    <message>
      <source>The first output that differs is “%1”, from %2: %3.</source>
      <translation>第一个出现差异的输出是“%1”，来自 %2：%3。</translation>
    </message>
    <message>
      <source>The first tensor that differs is “%1”, from %2: %3.</source>
      <translation>第一个出现差异的张量是“%1”，来自 %2：%3。</translation>
    </message>
    <message>
      <source>The first tensor that differs is “%1”: %2.</source>
      <translation>第一个出现差异的张量是“%1”：%2。</translation>
    </message>
    <message>
      <source>The fixes for the limit that the log states</source>
      <translation>针对日志所述限制的修复</translation>
    </message>
    <message>
      <source>The fixes that need no run</source>
      <translation>无需运行的修复</translation>
    </message>
    <message>
      <source>The float model has nothing like “%1”, which stays as it was.</source>
      <translation>浮点模型中没有与“%1”相似的张量，因此它保持不变。</translation>
    </message>
    <message>
      <source>The folder %1 cannot be created.</source>
      <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
      <source>The folder %1 cannot be written to.</source>
      <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
      <source>The folder %1 does not exist.</source>
      <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
      <source>The folder %1 holds no .npz file.</source>
      <translation>文件夹 %1 中没有 .npz 文件。</translation>
    </message>
    <message>
      <source>The folder %1 holds no picture, and no .wav, .npy, .npz or .bin file.</source>
      <translation>文件夹 %1 中没有图片，也没有 .wav、.npy、.npz 或 .bin 文件。</translation>
    </message>
    <message>
      <source>The folders hold different numbers of samples: %1 and %2.</source>
      <translation>各文件夹的样本数不同：%1 和 %2。</translation>
    </message>
    <message>
      <source>The frame step of STFT must be one positive number.</source>
      <translation>STFT 的帧移必须是单个正数。</translation>
    </message>
    <message>
      <source>The function %1 calls itself, or calls nest too deeply.</source>
      <translation>函数 %1 调用了自身，或调用嵌套过深。</translation>
    </message>
    <message>
      <source>The function reads “%1”, which it does not define.</source>
      <translation>函数读取了其未定义的“%1”。</translation>
    </message>
    <message>
      <source>The fused operator needs opset %1.</source>
      <translation>融合后的算子需要 opset %1。</translation>
    </message>
    <message>
      <source>The fused weights would be too large for their type.</source>
      <translation>融合后的权重会超出其类型的取值范围。</translation>
    </message>
    <message>
      <source>The given inputs do not fit that step, so it ran on made-up ones.</source>
      <translation>给定的输入不适合该步骤，因此它使用了生成的输入。</translation>
    </message>
    <message>
      <source>The graph does not show how “%1” holds its boxes and scores.</source>
      <translation>从图中看不出“%1”如何存放检测框和分数。</translation>
    </message>
    <message>
      <source>The graph does not show whether the first score is an objectness, by which the others are multiplied, or a class. Say objectness=true or objectness=false.</source>
      <translation>从图中看不出第一个分数是与其余分数相乘的目标置信度，还是一个类别。请指定 objectness=true 或 objectness=false。</translation>
    </message>
    <message>
      <source>The graph has a cycle: this node reads “%1”, which depends on its own result.</source>
      <translation>图中有环：此节点读取“%1”，而后者依赖于此节点自身的结果。</translation>
    </message>
    <message>
      <source>The graph has no name, which ONNX's checker demands.</source>
      <translation>图没有名称，而 ONNX 的校验器要求有名称。</translation>
    </message>
    <message>
      <source>The graph is too large for a readable PNG and was scaled down. Use SVG, or --scope.</source>
      <translation>图过大，无法生成清晰的 PNG，已缩小。请使用 SVG 或 --scope。</translation>
    </message>
    <message>
      <source>The header says that “%1” is %2, but the nodes give %3.</source>
      <translation>头部声明“%1”为 %2，但节点给出的是 %3。</translation>
    </message>
    <message>
      <source>The highest score is the same on %L1 of %L2.</source>
      <translation>%L2 个样本中有 %L1 个的最高分类别相同。</translation>
    </message>
    <message>
      <source>The host's part reads the picture too, and needs it normalised.</source>
      <translation>主机部分也读取图片，并且需要归一化后的图片。</translation>
    </message>
    <message>
      <source>The input has %1 channels, so it is not gray.</source>
      <translation>该输入有 %1 个通道，因此不是灰度。</translation>
    </message>
    <message numerus="yes">
      <source>The input has %n channel(s), and %1 has %2 numbers.</source>
      <translation>
        <numerusform>该输入有 %n 个通道，而 %1 有 %2 个数。</numerusform>
      </translation>
    </message>
    <message>
      <source>The input may be smaller than the window.</source>
      <translation>输入可能小于窗口。</translation>
    </message>
    <message>
      <source>The input takes features, such as a spectrogram, and not samples. Give them as a .npy file.</source>
      <translation>该输入需要频谱图之类的特征，而不是采样。请以 .npy 文件给出。</translation>
    </message>
    <message>
      <source>The input “%1” is %2, but the value is %3.</source>
      <translation>输入“%1”为 %2，但给定的值为 %3。</translation>
    </message>
    <message>
      <source>The input “%1” is %2, which [%3] does not fit.</source>
      <translation>输入“%1”为 %2，[%3] 与之不符。</translation>
    </message>
    <message>
      <source>The input “%1” is %2, which [%3] from %4 does not fit.</source>
      <translation>输入“%1”为 %2，来自 %4 的 [%3] 与之不符。</translation>
    </message>
    <message>
      <source>The input “%1” is %2. %3</source>
      <translation>输入“%1”为 %2。%3</translation>
    </message>
    <message>
      <source>The input “%1” is connected twice.</source>
      <translation>输入“%1”被连接了两次。</translation>
    </message>
    <message>
      <source>The inputs are made up. Ranges and errors depend on the data, so give real ones.</source>
      <translation>输入是生成的。范围和误差取决于数据，请提供真实输入。</translation>
    </message>
    <message>
      <source>The inputs: %1.</source>
      <translation>所用输入：%1。</translation>
    </message>
    <message>
      <source>The interface has changed. Do not feed “%1” any more.</source>
      <translation>接口已更改。请不要再提供“%1”。</translation>
    </message>
    <message>
      <source>The interface has changed. Feed “%1” with the entries of the original's “%2” that “%3” picks.</source>
      <translation>接口已改变。请从原模型的“%2”中取出由“%3”选中的条目，传给“%1”。</translation>
    </message>
    <message>
      <source>The interface has changed. These are now %1: %2.</source>
      <translation>接口已改变。以下各项现为 %1：%2。</translation>
    </message>
    <message>
      <source>The kernel would be longer than %1.</source>
      <translation>卷积核的长度将超过 %1。</translation>
    </message>
    <message>
      <source>The largest difference allowed, as a share of a tensor's scale</source>
      <translation>允许的最大差异，以张量量级的比例表示</translation>
    </message>
    <message>
      <source>The largest difference allowed, as a share of a tensor's scale.</source>
      <translation>允许的最大差异，以相对于张量量级的比例表示。</translation>
    </message>
    <message>
      <source>The largest difference is %1.</source>
      <translation>最大差异为 %1。</translation>
    </message>
    <message>
      <source>The last tensors of the dump agree with the model's, which one run cannot prove of other inputs.</source>
      <translation>转储的最后几个张量与模型一致，但一次运行不能证明其他输入也如此。</translation>
    </message>
    <message>
      <source>The length of the sequence is not known.</source>
      <translation>序列的长度未知。</translation>
    </message>
    <message>
      <source>The log shows a failure, and names nothing of this model. Opmend does not know the message.</source>
      <translation>日志显示运行失败，但未提及此模型中的任何内容。Opmend 无法识别该消息。</translation>
    </message>
    <message>
      <source>The log's end nodes are not used, since nothing comes after them.</source>
      <translation>未使用日志中的结束节点，因为它们之后没有任何节点。</translation>
    </message>
    <message>
      <source>The log's end nodes are not used, since the model lacks %1.</source>
      <translation>未使用日志中的结束节点，因为模型没有 %1。</translation>
    </message>
    <message>
      <source>The loop can end early.</source>
      <translation>循环可能提前结束。</translation>
    </message>
    <message>
      <source>The manuals name no key “%1”, and the toolchain refuses keys that it does not know. The nearest is %2.</source>
      <translation>手册中没有键“%1”，而工具链会拒绝它不认识的键。最接近的是 %2。</translation>
    </message>
    <message>
      <source>The mask of Dropout changes its type at opset 10.</source>
      <translation>Dropout 的掩码类型在 opset 10 中有变化。</translation>
    </message>
    <message>
      <source>The mask of Dropout is defined only from opset 12 on.</source>
      <translation>Dropout 的掩码从 opset 12 起才有定义。</translation>
    </message>
    <message>
      <source>The mask “%1” is %2. A fixed cache needs one of [batch, tokens] whose length is still dynamic.</source>
      <translation>掩码“%1”为 %2。固定缓存需要形如 [batch, tokens] 且长度仍为动态的掩码。</translation>
    </message>
    <message>
      <source>The matrix is empty.</source>
      <translation>矩阵为空。</translation>
    </message>
    <message>
      <source>The metadata key “%1” is repeated.</source>
      <translation>元数据键“%1”重复。</translation>
    </message>
    <message>
      <source>The model can be split into parts under 2 GB.</source>
      <translation>可将模型拆分为小于 2 GB 的多个部分。</translation>
    </message>
    <message>
      <source>The model cannot run, since %1 depends on itself.</source>
      <translation>模型无法运行，因为 %1 依赖于自身。</translation>
    </message>
    <message>
      <source>The model does not fail, so there is nothing to reduce.</source>
      <translation>模型没有失败，因此无需缩减。</translation>
    </message>
    <message>
      <source>The model does not run on the test inputs: %1</source>
      <translation>模型无法在测试输入上运行：%1</translation>
    </message>
    <message>
      <source>The model fails in ONNX Runtime%1: %2</source>
      <translation>模型在 ONNX Runtime 中运行失败%1：%2</translation>
    </message>
    <message>
      <source>The model has been edited since; only a new run can tell whether this still holds.</source>
      <translation>模型此后已被编辑；需重新运行才能确定此结果是否仍然成立。</translation>
    </message>
    <message>
      <source>The model has no %1 at “%2”.</source>
      <translation>模型在“%2”处没有 %1。</translation>
    </message>
    <message>
      <source>The model has no cache that grows: no input of dynamic length is extended and returned. Export the decoder with pasts of dynamic length, and presents that hold past and new tokens.</source>
      <translation>模型没有会增长的缓存：没有哪个动态长度的输入被延长并返回。请在导出解码器时让 past 的长度为动态，并让 present 同时包含历史和新的 token。</translation>
    </message>
    <message>
      <source>The model has no detector's head to cut off.</source>
      <translation>模型没有可切下的检测头。</translation>
    </message>
    <message>
      <source>The model has no input tensor “%1”.</source>
      <translation>模型没有输入张量“%1”。</translation>
    </message>
    <message>
      <source>The model has no input “%1”.</source>
      <translation>模型没有输入“%1”。</translation>
    </message>
    <message>
      <source>The model has no input “%1”. Its inputs are %2.</source>
      <translation>模型没有输入“%1”。其输入为 %2。</translation>
    </message>
    <message>
      <source>The model has no node or tensor named “%1”.</source>
      <translation>模型中没有名为“%1”的节点或张量。</translation>
    </message>
    <message>
      <source>The model has no node, tensor or operator named “%1”.</source>
      <translation>模型中没有名为“%1”的节点、张量或算子。</translation>
    </message>
    <message>
      <source>The model has no output “%1”. Its outputs are %2.</source>
      <translation>模型没有输出“%1”。它的输出是 %2。</translation>
    </message>
    <message>
      <source>The model imports no opset.</source>
      <translation>模型未导入任何 opset。</translation>
    </message>
    <message>
      <source>The model imports no standard opset that Opmend knows.</source>
      <translation>模型未导入 Opmend 已知的任何标准 opset。</translation>
    </message>
    <message>
      <source>The model is converted to opset %1, which NMS needs.</source>
      <translation>模型已转换到 NMS 所需的 opset %1。</translation>
    </message>
    <message>
      <source>The model knows only %1 positions, so its cache cannot have %2 slots.</source>
      <translation>模型只知道 %1 个位置，因此其缓存不能有 %2 个槽位。</translation>
    </message>
    <message>
      <source>The model may know fewer than %1 positions.</source>
      <translation>模型知道的位置可能少于 %1 个。</translation>
    </message>
    <message>
      <source>The model picks its boxes already, at %1.</source>
      <translation>模型已在 %1 处自行挑选检测框。</translation>
    </message>
    <message>
      <source>The model rounds to %1 before %2, which gives other results without that.</source>
      <translation>模型在 %2 之前舍入到 %1；若不舍入，该节点的结果会不同。</translation>
    </message>
    <message>
      <source>The model runs in ONNX Runtime%1.</source>
      <translation>模型可在 ONNX Runtime 中运行%1。</translation>
    </message>
    <message>
      <source>The model runs on all %L1 samples in ONNX Runtime%2. The outputs are those of the first.</source>
      <translation>模型在 ONNX Runtime%2 中对全部 %L1 个样本均可运行。显示的是第一个样本的输出。</translation>
    </message>
    <message>
      <source>The model runs on some test inputs and fails on others.</source>
      <translation>模型在部分测试输入上能运行，在其他输入上失败。</translation>
    </message>
    <message>
      <source>The model states IR version %1; the newest known is %2.</source>
      <translation>模型声明的 IR 版本为 %1；已知的最新版本为 %2。</translation>
    </message>
    <message>
      <source>The model states no IR version.</source>
      <translation>模型未声明 IR 版本。</translation>
    </message>
    <message>
      <source>The model up to the cut</source>
      <translation>切分处之前的模型</translation>
    </message>
    <message>
      <source>The model was not run.</source>
      <translation>模型未运行。</translation>
    </message>
    <message>
      <source>The models have the opsets %1 and %2, and neither can be converted. %3</source>
      <translation>两个模型的 opset 分别为 %1 和 %2，且都无法转换。%3</translation>
    </message>
    <message>
      <source>The models import the domain “%1” in the versions %2 and %3.</source>
      <translation>两个模型分别以版本 %2 和 %3 导入域“%1”。</translation>
    </message>
    <message>
      <source>The most changed place (ringed)</source>
      <translation>变化最大的位置（已圈出）</translation>
    </message>
    <message>
      <source>The most harmful nodes, with the SQNR that each alone leaves in the outputs:</source>
      <translation>危害最大的节点，以及各自单独造成的输出 SQNR：</translation>
    </message>
    <message>
      <source>The name “%1” is already in use.</source>
      <translation>名称“%1”已被使用。</translation>
    </message>
    <message>
      <source>The name “%1” is now ambiguous.</source>
      <translation>名称“%1”现在有歧义。</translation>
    </message>
    <message>
      <source>The node alone: longer is worse</source>
      <translation>节点单独的误差：越长越差</translation>
    </message>
    <message>
      <source>The node has no operator.</source>
      <translation>该节点没有算子。</translation>
    </message>
    <message>
      <source>The node is pinned.</source>
      <translation>该节点已固定。</translation>
    </message>
    <message>
      <source>The node “%1” has no output.</source>
      <translation>节点“%1”没有输出。</translation>
    </message>
    <message>
      <source>The node's inputs or attributes do not fit its operator.</source>
      <translation>节点的输入或属性与其算子不符。</translation>
    </message>
    <message>
      <source>The nodes are not sorted: this one is listed before the producer of its input.</source>
      <translation>节点未排序：此节点排在产生其输入的节点之前。</translation>
    </message>
    <message>
      <source>The normalisation is not built in, so the caller must apply it.</source>
      <translation>归一化没有内置，因此必须由调用方完成。</translation>
    </message>
    <message>
      <source>The numbers of heads do not fit each other</source>
      <translation>各头数互不匹配</translation>
    </message>
    <message>
      <source>The only rewrite was “%1”.</source>
      <translation>唯一的改写是“%1”。</translation>
    </message>
    <message>
      <source>The operands cannot be negated.</source>
      <translation>无法对操作数取负。</translation>
    </message>
    <message>
      <source>The option %1 is needed.</source>
      <translation>需要选项 %1。</translation>
    </message>
    <message>
      <source>The original does not decode the test inputs: %1</source>
      <translation>原模型无法解码测试输入：%1</translation>
    </message>
    <message>
      <source>The original does not run on the test inputs: %1</source>
      <translation>原模型无法在测试输入上运行：%1</translation>
    </message>
    <message>
      <source>The original does not run on the test inputs; give sizes or inputs that fit. ONNX Runtime says: %1</source>
      <translation>原模型无法在测试输入上运行；请提供合适的大小或输入。ONNX Runtime 报告：%1</translation>
    </message>
    <message numerus="yes">
      <source>The original itself does not run with %n token(s) in all, so that was not compared.</source>
      <translation>
        <numerusform>原模型本身在总共 %n 个 token 时无法运行，因此未比较该情形。</numerusform>
      </translation>
    </message>
    <message>
      <source>The original runs, but the result does not: %1</source>
      <translation>原模型能运行，但结果模型不能：%1</translation>
    </message>
    <message>
      <source>The other quantized operators are now written as float operators between Q/DQ pairs, which runtimes fuse again.</source>
      <translation>其他量化算子现已写成 Q/DQ 对之间的浮点算子，运行时会再次将其融合。</translation>
    </message>
    <message>
      <source>The output holds NaN on the test inputs.</source>
      <translation>在测试输入上，输出含有 NaN。</translation>
    </message>
    <message>
      <source>The output “%1” is a scalar, so it has no axis for the samples.</source>
      <translation>输出“%1”是标量，因此没有容纳样本的轴。</translation>
    </message>
    <message>
      <source>The output “%1” is gone.</source>
      <translation>输出“%1”已不存在。</translation>
    </message>
    <message>
      <source>The output “%1” is in use, and would be lost.</source>
      <translation>输出“%1”正被使用，将会丢失。</translation>
    </message>
    <message>
      <source>The outputs agree, but not the inside. Unless you meant that, small weights are hiding a fault.</source>
      <translation>输出一致，但中间结果不一致。若非有意为之，则是较小的权重掩盖了错误。</translation>
    </message>
    <message>
      <source>The outputs do not depend on “%1”.</source>
      <translation>输出不依赖于“%1”。</translation>
    </message>
    <message>
      <source>The outputs reach %1 dB as they are.</source>
      <translation>输出现已达到 %1 dB。</translation>
    </message>
    <message>
      <source>The pattern has no line named “%1”.</source>
      <translation>模式中没有名为“%1”的行。</translation>
    </message>
    <message>
      <source>The picture is cut short.</source>
      <translation>图片不完整。</translation>
    </message>
    <message numerus="yes">
      <source>The plugin does not say which candidates it has kept, so the %n column(s) after the classes would be lost.</source>
      <translation>
        <numerusform>插件不会说明它保留了哪些候选，因此类别之后的 %n 列会丢失。</numerusform>
      </translation>
    </message>
    <message>
      <source>The plugin runs only in TensorRT. The boxes and scores that it is fed equal a separate computation.</source>
      <translation>插件只能在 TensorRT 中运行。送入它的检测框和分数与独立计算的结果一致。</translation>
    </message>
    <message>
      <source>The position is not a constant, and the tensors differ in shape.</source>
      <translation>位置不是常量，且各张量的形状不同。</translation>
    </message>
    <message>
      <source>The position lies outside the sequence.</source>
      <translation>位置超出了序列的范围。</translation>
    </message>
    <message>
      <source>The profile does not list this operator.</source>
      <translation>平台描述文件未列出此算子。</translation>
    </message>
    <message>
      <source>The profile is not complete. Probe again to the same file, and it goes on from here.</source>
      <translation>平台描述文件尚不完整。再次探测并写入同一文件，即可从此处继续。</translation>
    </message>
    <message>
      <source>The profile “%1” describes another release: %2.</source>
      <translation>平台描述文件“%1”描述的是另一个版本：%2。</translation>
    </message>
    <message>
      <source>The profile “%1” inherits from itself.</source>
      <translation>平台描述文件“%1”继承了自身。</translation>
    </message>
    <message>
      <source>The queries and the new keys may differ in number.</source>
      <translation>查询与新键的数量可能不同。</translation>
    </message>
    <message>
      <source>The rank of %1 is unknown.</source>
      <translation>%1 的秩未知。</translation>
    </message>
    <message>
      <source>The reduction “mean” of integers needs opset 29.</source>
      <translation>对整数使用归约方式“mean”需要 opset 29。</translation>
    </message>
    <message>
      <source>The refused nodes can move to the host, in %1 parts altogether.</source>
      <translation>可将被拒绝的节点移到主机上，共分为 %1 个部分。</translation>
    </message>
    <message>
      <source>The regular expression is incomplete: %1.</source>
      <translation>正则表达式不完整：%1。</translation>
    </message>
    <message>
      <source>The rest belongs on the host.</source>
      <translation>其余部分应放在主机上。</translation>
    </message>
    <message>
      <source>The rest belongs on the host. End the device part at %1; “opmend split --target” writes both parts.</source>
      <translation>其余部分应放在主机上。请让设备部分在 %1 处结束；“opmend split --target”会写出这两个部分。</translation>
    </message>
    <message>
      <source>The rest of the model</source>
      <translation>模型的其余部分</translation>
    </message>
    <message>
      <source>The rest of the model reads “%1”, so it must stay in the header.</source>
      <translation>模型的其余部分会读取“%1”，因此它必须保留在头部中。</translation>
    </message>
    <message>
      <source>The result does not run: %1</source>
      <translation>结果无法运行：%1</translation>
    </message>
    <message>
      <source>The result is not a valid model. At %1: %2</source>
      <translation>结果不是有效的模型。在 %1：%2</translation>
    </message>
    <message>
      <source>The result of this %1 would have the batch twice, so samples would be mixed.</source>
      <translation>此 %1 的结果中 batch 维会出现两次，导致样本混杂。</translation>
    </message>
    <message>
      <source>The results differ. %1</source>
      <translation>结果不一致。%1</translation>
    </message>
    <message>
      <source>The rewrite covers only floats.</source>
      <translation>此改写仅支持浮点数。</translation>
    </message>
    <message>
      <source>The rewrite covers only one scale for a tensor or for each channel.</source>
      <translation>此改写仅支持每个张量或每个通道使用一个缩放系数。</translation>
    </message>
    <message>
      <source>The rewrite covers only quantization from float32 to integers.</source>
      <translation>此改写仅支持从 float32 到整数的量化。</translation>
    </message>
    <message>
      <source>The rewrite does not cover input %1 of %2.</source>
      <translation>此改写不支持 %2 的输入 %1。</translation>
    </message>
    <message>
      <source>The rewrite does not cover the attribute “%1”.</source>
      <translation>此改写不支持属性“%1”。</translation>
    </message>
    <message>
      <source>The rewrite “force-float32” does it all the same, as an approximation.</source>
      <translation>改写“force-float32”仍可以近似方式完成此操作。</translation>
    </message>
    <message>
      <source>The rows of a batch must hold equally many tokens.</source>
      <translation>同一批次的各行必须含有同样多的 token。</translation>
    </message>
    <message>
      <source>The run did not end in the time allowed.</source>
      <translation>运行未在限定时间内结束。</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>再次询问同一模型</translation>
    </message>
    <message>
      <source>The same at fixed sizes</source>
      <translation>固定大小后的同一模型</translation>
    </message>
    <message>
      <source>The sample %1 gives NaN or Inf, which would spoil the calibration.</source>
      <translation>样本 %1 产生 NaN 或 Inf，会破坏校准。</translation>
    </message>
    <message>
      <source>The samples would be interleaved in the output “%1”.</source>
      <translation>各样本将在输出“%1”中交错排列。</translation>
    </message>
    <message>
      <source>The saved model still refers to %1, which could not be read.</source>
      <translation>保存的模型仍引用无法读取的 %1。</translation>
    </message>
    <message>
      <source>The scale of the result does not divide 1.</source>
      <translation>结果的缩放系数不能整除 1。</translation>
    </message>
    <message>
      <source>The search was stopped early. This is the best model so far.</source>
      <translation>搜索已提前停止。这是目前最好的模型。</translation>
    </message>
    <message>
      <source>The second computes, but does not give out: %1.</source>
      <translation>第二个模型计算了但未输出：%1。</translation>
    </message>
    <message>
      <source>The second model does not run. %1</source>
      <translation>第二个模型无法运行。%1</translation>
    </message>
    <message>
      <source>The second model's input “%1” is %2, and the first gets %3.</source>
      <translation>第二个模型的输入“%1”为 %2，而第一个模型得到的是 %3。</translation>
    </message>
    <message>
      <source>The second model's “%1” is now “%2”.</source>
      <translation>第二个模型的“%1”现为“%2”。</translation>
    </message>
    <message>
      <source>The second operand is not one matrix.</source>
      <translation>第二个操作数不是单个矩阵。</translation>
    </message>
    <message>
      <source>The shape needs at least one size, and none that is negative</source>
      <translation>形状至少需要一个维度大小，且均不能为负</translation>
    </message>
    <message>
      <source>The shape of the result is not static.</source>
      <translation>结果的形状不是静态的。</translation>
    </message>
    <message>
      <source>The shapes do not broadcast.</source>
      <translation>这些形状无法广播。</translation>
    </message>
    <message>
      <source>The shared folder %1 does not exist.</source>
      <translation>共享文件夹 %1 不存在。</translation>
    </message>
    <message>
      <source>The sizes %1 and %2 must be equal</source>
      <translation>大小 %1 与 %2 必须相等</translation>
    </message>
    <message>
      <source>The sizes of a growing cache depend on each other. Give the cache a fixed size, or give a range for each of %1.</source>
      <translation>会增长的缓存的各尺寸相互依赖。请固定缓存大小，或为 %1 逐一给出范围。</translation>
    </message>
    <message>
      <source>The sizes of its weights, scales or zero points do not fit K and N.</source>
      <translation>其权重、缩放系数或零点的大小与 K 和 N 不符。</translation>
    </message>
    <message>
      <source>The slide's title.</source>
      <translation>幻灯片的标题。</translation>
    </message>
    <message>
      <source>The sound goes in at its own rate, %L1 Hz.</source>
      <translation>声音以其自身的采样率 %L1 Hz 输入。</translation>
    </message>
    <message>
      <source>The split of SplitToSequence must be positive.</source>
      <translation>SplitToSequence 的 split 必须为正数。</translation>
    </message>
    <message>
      <source>The stored shape of a tensor is stale.</source>
      <translation>张量存储的形状已过时。</translation>
    </message>
    <message>
      <source>The stored type of a tensor is wrong.</source>
      <translation>张量存储的类型有误。</translation>
    </message>
    <message>
      <source>The table for “%1” is in %2. Index its axis %3 with “%4”.</source>
      <translation>“%1”的表在 %2 中。请用“%4”索引它的轴 %3。</translation>
    </message>
    <message>
      <source>The target does not work out what follows from constants and fixed sizes alone.</source>
      <translation>目标平台不会预先算出仅由常量和固定大小决定的值。</translation>
    </message>
    <message>
      <source>The target is another toolchain: %1.</source>
      <translation>目标是另一个工具链：%1。</translation>
    </message>
    <message>
      <source>The target needs sizes for the dynamic dimensions.</source>
      <translation>目标平台需要各动态维度的具体大小。</translation>
    </message>
    <message>
      <source>The target needs sizes for the dynamic dimensions: %1</source>
      <translation>目标平台需要为动态维度指定大小：%1</translation>
    </message>
    <message>
      <source>The target needs the inputs' sizes.</source>
      <translation>目标平台需要各输入的大小。</translation>
    </message>
    <message>
      <source>The target refuses less of a single sample: run “opmend edit --batch 1” first.</source>
      <translation>只有单个样本时，目标平台拒绝的内容更少：请先运行“opmend edit --batch 1”。</translation>
    </message>
    <message>
      <source>The target refuses no node, so there is nothing to cut off.</source>
      <translation>目标平台未拒绝任何节点，因此无需切除。</translation>
    </message>
    <message>
      <source>The target refuses only shape arithmetic, which no cut removes. Fix the sizes, and fold it.</source>
      <translation>目标只拒绝形状运算，而切分无法去掉它们。请固定尺寸并将其折叠。</translation>
    </message>
    <message>
      <source>The target still refuses nodes of that part, for which there are rewrites. Fix it next.</source>
      <translation>目标仍拒绝该部分中的一些节点，但它们有可用的改写。接下来请修复该部分。</translation>
    </message>
    <message>
      <source>The tensor name “%1” is defined more than once.</source>
      <translation>张量名称“%1”被多次定义。</translation>
    </message>
    <message>
      <source>The text is nested too deeply.</source>
      <translation>文本嵌套过深。</translation>
    </message>
    <message>
      <source>The time limit is a whole number of seconds, not “%1”.</source>
      <translation>时间限制应为整数秒，而不是“%1”。</translation>
    </message>
    <message>
      <source>The toolchain accepts the first %1 of %2 nodes, and the rest can run on the host. Cut at: %3</source>
      <translation>工具链接受 %2 个节点中的前 %1 个，其余可在主机上运行。切分位置：%3</translation>
    </message>
    <message>
      <source>The toolchain accepts this, and computes it wrongly.</source>
      <translation>工具链接受此项，但计算结果错误。</translation>
    </message>
    <message>
      <source>The toolchain cannot be told the name “%1”. Rename that input.</source>
      <translation>无法把名称“%1”告诉工具链。请重命名该输入。</translation>
    </message>
    <message>
      <source>The toolchain crashed with signal %1.</source>
      <translation>工具链因信号 %1 崩溃。</translation>
    </message>
    <message>
      <source>The toolchain did not finish a trivial control model in the time allowed.</source>
      <translation>工具链未能在时限内处理完一个极简的对照模型。</translation>
    </message>
    <message>
      <source>The toolchain did not finish in the time allowed.</source>
      <translation>工具链未在限定时间内完成。</translation>
    </message>
    <message>
      <source>The toolchain failed on the attribute %1, which is left out here.</source>
      <translation>工具链因属性 %1 而失败，此处省略了该属性。</translation>
    </message>
    <message>
      <source>The toolchain failed on the attribute %1, which is set here.</source>
      <translation>工具链因属性 %1 而失败，此处设置了该属性。</translation>
    </message>
    <message>
      <source>The toolchain failed with status %1.</source>
      <translation>工具链运行失败，状态码为 %1。</translation>
    </message>
    <message>
      <source>The toolchain finished with status 0.</source>
      <translation>工具链运行结束，状态码为 0。</translation>
    </message>
    <message>
      <source>The toolchain has failed on a model once, and accepted it the next time.</source>
      <translation>工具链在某个模型上失败过一次，下一次却接受了它。</translation>
    </message>
    <message numerus="yes">
      <source>The toolchain has placed %n node(s) on the host that it has named itself. Its log lists them.</source>
      <translation>
        <numerusform>工具链将 %n 个由它自行命名的节点放在了主机上。其日志列出了这些节点。</numerusform>
      </translation>
    </message>
    <message>
      <source>The toolchain has placed this node on the host.</source>
      <translation>工具链将此节点放在了主机上。</translation>
    </message>
    <message>
      <source>The toolchain needs “--%1 %2”, which fails. %3</source>
      <translation>工具链需要“--%1 %2”，但该操作失败。%3</translation>
    </message>
    <message>
      <source>The toolchain of %1 was not found in: %2.</source>
      <translation>在以下位置未找到 %1 的工具链：%2。</translation>
    </message>
    <message>
      <source>The toolchain refuses this.</source>
      <translation>工具链拒绝此项。</translation>
    </message>
    <message>
      <source>The toolchain takes no form of %1 that was tried.</source>
      <translation>工具链不接受 %1 的任何已尝试形式。</translation>
    </message>
    <message>
      <source>The toolchain writes its own log, so leave out --log.</source>
      <translation>工具链会生成自己的日志，因此请去掉 --log。</translation>
    </message>
    <message>
      <source>The trace has found nothing.</source>
      <translation>追踪未发现问题。</translation>
    </message>
    <message>
      <source>The two have no tensor in common, by name, values or structure.</source>
      <translation>无论按名称、数值还是结构，两者都没有共同的张量。</translation>
    </message>
    <message>
      <source>The two models stand side by side.</source>
      <translation>两个模型并列，互不相连。</translation>
    </message>
    <message>
      <source>The type of %1 is unknown.</source>
      <translation>%1 的类型未知。</translation>
    </message>
    <message>
      <source>The type of input %1 is unknown.</source>
      <translation>输入 %1 的类型未知。</translation>
    </message>
    <message>
      <source>The type of “%1” is decided outside the selection, so the header cannot change it. Add a Cast or a Reshape.</source>
      <translation>“%1”的类型由所选内容之外的部分决定，因此无法在头部更改。请添加 Cast 或 Reshape。</translation>
    </message>
    <message>
      <source>The type or rank of “%1” is unknown, so the model cannot be cut there.</source>
      <translation>“%1”的类型或秩未知，因此无法在该处切分模型。</translation>
    </message>
    <message>
      <source>The uint8 input is float32 from 0 to 255 in the device part, since the toolchain quantizes it itself.</source>
      <translation>uint8 输入在设备部分中是 0 到 255 的 float32，因为工具链会自行量化它。</translation>
    </message>
    <message>
      <source>The updates cover only a part of the other axes.</source>
      <translation>更新值仅覆盖其他轴的一部分。</translation>
    </message>
    <message>
      <source>The value that it pads with is not one constant number.</source>
      <translation>其填充值不是单个常数。</translation>
    </message>
    <message>
      <source>The values of “%1” are not known before the model runs. Give them.</source>
      <translation>“%1”的值在模型运行前未知。请提供这些值。</translation>
    </message>
    <message>
      <source>The verdicts are those for %1. Whether the toolchain knows “%2” is not checked.</source>
      <translation>判定针对的是 %1。未检查工具链是否认识“%2”。</translation>
    </message>
    <message>
      <source>The version to record for a command.</source>
      <translation>要为命令记录的版本。</translation>
    </message>
    <message>
      <source>The weights do not fit the channels.</source>
      <translation>权重与通道数不匹配。</translation>
    </message>
    <message>
      <source>The weights keep their rounding, unless the float model is given too.</source>
      <translation>除非同时给出浮点模型，否则权重保留其舍入。</translation>
    </message>
    <message>
      <source>The whole model</source>
      <translation>整个模型</translation>
    </message>
    <message>
      <source>The whole model, mended</source>
      <translation>修复后的整个模型</translation>
    </message>
    <message>
      <source>The worst of its parts has %1.</source>
      <translation>其最差的部分为 %1。</translation>
    </message>
    <message>
      <source>There is more text after the graph's closing brace.</source>
      <translation>图的右花括号之后还有多余的文本。</translation>
    </message>
    <message>
      <source>There is no ONNX Runtime at %1. Name libonnxruntime.so, its folder, or a Python environment that has onnxruntime.</source>
      <translation>%1 处没有 ONNX Runtime。请指定 libonnxruntime.so、其所在文件夹，或装有 onnxruntime 的 Python 环境。</translation>
    </message>
    <message>
      <source>There is no Python environment at %1.</source>
      <translation>%1 处没有 Python 环境。</translation>
    </message>
    <message>
      <source>There is no approximation “%1”</source>
      <translation>没有近似方式“%1”</translation>
    </message>
    <message>
      <source>There is no axis %1</source>
      <translation>没有轴 %1</translation>
    </message>
    <message>
      <source>There is no calibration data, since no test inputs were given. INT8 needs a folder of some 100 typical samples.</source>
      <translation>没有给出测试输入，因此没有校准数据。INT8 需要一个含约 100 个典型样本的文件夹。</translation>
    </message>
    <message>
      <source>There is no command “%1”.</source>
      <translation>没有命令“%1”。</translation>
    </message>
    <message>
      <source>There is no display, so the window cannot open.</source>
      <translation>没有图形显示，因此无法打开窗口。</translation>
    </message>
    <message>
      <source>There is no position %1.</source>
      <translation>没有位置 %1。</translation>
    </message>
    <message>
      <source>There is no rewrite “%1”.</source>
      <translation>没有改写“%1”。</translation>
    </message>
    <message>
      <source>There is no rewrite “%1”. “opmend rewrites” lists them.</source>
      <translation>没有改写“%1”。可用“opmend rewrites”列出所有改写。</translation>
    </message>
    <message>
      <source>There is no stored tensor “%1” of the type %2.</source>
      <translation>没有类型为 %2 的已存储张量“%1”。</translation>
    </message>
    <message>
      <source>There is no such program.</source>
      <translation>该程序不存在。</translation>
    </message>
    <message>
      <source>There is no target “%1”. Known targets: %2.</source>
      <translation>没有目标平台“%1”。已知的目标平台：%2。</translation>
    </message>
    <message>
      <source>There is no tensor “%1” here.</source>
      <translation>此处没有张量“%1”。</translation>
    </message>
    <message>
      <source>There is none</source>
      <translation>没有</translation>
    </message>
    <message>
      <source>There is not enough memory.</source>
      <translation>内存不足。</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>没有需要更改的内容。</translation>
    </message>
    <message>
      <source>These nodes have weights that are not in the file yet. Save the model first.</source>
      <translation>这些节点的权重尚未写入文件。请先保存模型。</translation>
    </message>
    <message>
      <source>These outputs differ from ONNX Runtime's, but rounding alone moves them as far, so they could not be judged: %1.</source>
      <translation>这些输出与 ONNX Runtime 的不同，但仅舍入就能造成同样大的偏差，因此无法判定：%1。</translation>
    </message>
    <message>
      <source>They are %1.</source>
      <translation>其值均为 %1。</translation>
    </message>
    <message>
      <source>They go from %1 to %2.</source>
      <translation>其取值范围为 %1 到 %2。</translation>
    </message>
    <message>
      <source>This %1 finds one scale for the whole batch, so samples would be mixed.</source>
      <translation>此 %1 对整批只求出一个缩放系数，会导致样本混杂。</translation>
    </message>
    <message>
      <source>This %1 gives one list for the whole batch, so samples would be mixed.</source>
      <translation>此 %1 对整批只给出一个列表，会导致样本混杂。</translation>
    </message>
    <message>
      <source>This %1 works along the batch, so samples would be mixed or dropped.</source>
      <translation>此 %1 沿 batch 维运算，会导致样本混杂或丢失。</translation>
    </message>
    <message>
      <source>This Opmend reads accepted findings of format %1, not “%2”.</source>
      <translation>此版本的 Opmend 读取格式为 %1 的已接受诊断项文件，而不是“%2”。</translation>
    </message>
    <message>
      <source>This Opmend reads profiles of format 1, not %1.</source>
      <translation>此版本的 Opmend 读取格式为 1 的平台描述文件，不支持 %1。</translation>
    </message>
    <message>
      <source>This Opmend reads recipes of format %1, not “%2”.</source>
      <translation>此版本的 Opmend 读取格式为 %1 的配方，不支持“%2”。</translation>
    </message>
    <message>
      <source>This edit is free to change the results. Verify compares with the file as opened.</source>
      <translation>此编辑允许改变结果。“验证”会与打开时的文件比较。</translation>
    </message>
    <message>
      <source>This form of %1 is newer than the rewrite. Convert the model to opset %2 first.</source>
      <translation>此形式的 %1 比该改写更新。请先将模型转换到 opset %2。</translation>
    </message>
    <message>
      <source>This form of mask is not covered.</source>
      <translation>不支持这种形式的掩码。</translation>
    </message>
    <message>
      <source>This is a decoder whose cache grows with each token, and the target needs fixed sizes. Give the cache a fixed number of slots.</source>
      <translation>这是一个缓存随每个 token 增长的解码器，而目标需要固定的尺寸。请为缓存设置固定的槽位数。</translation>
    </message>
    <message>
      <source>This is not valid YAML: %1.</source>
      <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
      <source>This joins a detector's boxes and its probabilities in one tensor. Quantized, they share one scale, which leaves the scores only a few levels.</source>
      <translation>此处把检测器的框和概率拼进同一个张量。量化后它们共用一个比例，分数只剩下几个级别。</translation>
    </message>
    <message>
      <source>This line has a full-width colon, “：”. Type “:” and a space in its place.</source>
      <translation>此行含有全角冒号“：”。请改为半角的“:”加一个空格。</translation>
    </message>
    <message>
      <source>This line has a no-break space (U+%1), as text from a web page often has. Type a plain space in its place.</source>
      <translation>此行含有不换行空格（U+%1），从网页复制的文本常带有这种字符。请改为普通空格。</translation>
    </message>
    <message>
      <source>This line has a special space (U+%1). Type a plain space in its place.</source>
      <translation>此行含有特殊空格（U+%1）。请改为普通空格。</translation>
    </message>
    <message>
      <source>This line has a tab outside quotes, which the toolchain refuses. Type spaces in its place.</source>
      <translation>此行在引号之外含有制表符，工具链会拒绝。请改用空格。</translation>
    </message>
    <message>
      <source>This line is a fence of Markdown, and no part of the YAML. Remove it.</source>
      <translation>此行是 Markdown 的代码围栏，不属于 YAML。请删除它。</translation>
    </message>
    <message>
      <source>This line is indented with a tab. YAML takes only spaces there.</source>
      <translation>此行使用制表符缩进。YAML 的缩进只能使用空格。</translation>
    </message>
    <message>
      <source>This line starts a second YAML document, which the toolchain refuses even if it is empty.</source>
      <translation>此行开始了第二个 YAML 文档；即使它是空的，工具链也会拒绝。</translation>
    </message>
    <message>
      <source>This makes the step for one token, and more tokens make one for a prompt: %1</source>
      <translation>以下选项得到单个 token 的步骤，token 更多则得到提示词的步骤：%1</translation>
    </message>
    <message>
      <source>This matters only if its branch is taken.</source>
      <translation>仅当执行其所在分支时才有影响。</translation>
    </message>
    <message>
      <source>This model has no “%1”: the log may be of another model, or of a copy that the toolchain changed.</source>
      <translation>此模型中没有“%1”：日志可能来自另一个模型，或来自被工具链修改过的副本。</translation>
    </message>
    <message>
      <source>This rewrite needs a target, which says what it accepts.</source>
      <translation>此改写需要指定目标平台，以确定其接受的内容。</translation>
    </message>
    <message>
      <source>This value ends in a special space, which the toolchain takes for a part of it. Remove that.</source>
      <translation>此值以特殊空格结尾，工具链会把它当作值的一部分。请删除它。</translation>
    </message>
    <message>
      <source>To add the output “%1” to a subgraph, edit the text of the whole graph.</source>
      <translation>要将输出“%1”添加到子图，请编辑整张图的文本。</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>容差</translation>
    </message>
    <message>
      <source>Too many of its dimensions are dynamic.</source>
      <translation>其动态维度过多。</translation>
    </message>
    <message>
      <source>Toolchai&amp;ns</source>
      <translation>工具链(&amp;N)</translation>
    </message>
    <message>
      <source>Top-k: the best classes</source>
      <translation>Top-k：最佳的几个类别</translation>
    </message>
    <message>
      <source>Try: %1</source>
      <translation>尝试：%1</translation>
    </message>
    <message>
      <source>Trying nodes in float</source>
      <translation>正在尝试将节点保留为浮点</translation>
    </message>
    <message>
      <source>Turn an input into a constant.</source>
      <translation>将输入转为常量。</translation>
    </message>
    <message>
      <source>Two outputs go by the name “%1”.</source>
      <translation>有两个输出都名为“%1”。</translation>
    </message>
    <message>
      <source>Two runs on the same inputs differ.</source>
      <translation>相同输入下两次运行的结果不一致。</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Unconfirmed</source>
      <translation>未确认</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Unrolling %1 turns is not worth it.</source>
      <translation>不值得展开 %1 次迭代。</translation>
    </message>
    <message>
      <source>Unsupported</source>
      <translation>不支持</translation>
    </message>
    <message>
      <source>Unused nodes and weights</source>
      <translation>未使用的节点和权重</translation>
    </message>
    <message>
      <source>Usage: %1 [options]</source>
      <translation>用法：%1 [选项]</translation>
    </message>
    <message>
      <source>Usage: %1 [options]. See “opmend %2 --help”.</source>
      <translation>用法：%1 [选项]。参见“opmend %2 --help”。</translation>
    </message>
    <message>
      <source>Use this ONNX Runtime: its library, or a Python environment that has it.</source>
      <translation>使用此 ONNX Runtime：其库文件，或装有它的 Python 环境。</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>判定</translation>
    </message>
    <message>
      <source>Verified: %1</source>
      <translation>已验证：%1</translation>
    </message>
    <message>
      <source>Verifying and saving</source>
      <translation>正在验证并保存</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>正在验证…</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>What follows describes version %1.</source>
      <translation>以下内容描述的是版本 %1。</translation>
    </message>
    <message>
      <source>What stays in float32 was chosen on made-up inputs. Real ones may reach larger values.</source>
      <translation>保留为 float32 的部分是根据生成的输入选定的。真实输入可能达到更大的值。</translation>
    </message>
    <message>
      <source>What was compared is close, but the two models do not have the same inputs and outputs.</source>
      <translation>所比较的部分很接近，但两个模型的输入和输出并不相同。</translation>
    </message>
    <message>
      <source>What was selected is no longer in the model.</source>
      <translation>所选内容已不在模型中。</translation>
    </message>
    <message>
      <source>Where %1 runs</source>
      <translation>%1 在何处运行</translation>
    </message>
    <message>
      <source>Where a dynamic axis has size 1, the original's Squeeze drops it too, and the result's does not.</source>
      <translation>当动态轴的大小为 1 时，原模型的 Squeeze 会将其一并去掉，而结果模型的不会。</translation>
    </message>
    <message>
      <source>Where to write the result.</source>
      <translation>结果的写入位置。</translation>
    </message>
    <message>
      <source>Whether that is rounding could not be told: %1</source>
      <translation>无法判断这是否由舍入造成：%1</translation>
    </message>
    <message>
      <source>Which standard opset the model was written for cannot be guessed.</source>
      <translation>无法推测该模型是针对哪个标准 opset 编写的。</translation>
    </message>
    <message>
      <source>Will be fed</source>
      <translation>将送入</translation>
    </message>
    <message numerus="yes">
      <source>With %n node(s) in float, the SQNR of the worst output: %1.</source>
      <translation>
        <numerusform>将 %n 个节点保留为浮点后，最差输出的 SQNR：%1。</numerusform>
      </translation>
    </message>
    <message>
      <source>With --float16: run nothing to choose what stays in float32.</source>
      <translation>与 --float16 同用：不通过运行来选择保留为 float32 的部分。</translation>
    </message>
    <message>
      <source>With --keep-float: take the exact weights from this model.</source>
      <translation>与 --keep-float 同用：从此模型获取精确的权重。</translation>
    </message>
    <message>
      <source>With a Dump…</source>
      <translation>与转储…</translation>
    </message>
    <message>
      <source>With a Model…</source>
      <translation>与模型…</translation>
    </message>
    <message>
      <source>With a batch of 1, the target refuses less.</source>
      <translation>batch 为 1 时，目标平台拒绝的内容更少。</translation>
    </message>
    <message>
      <source>With a toolchain: write the changes as a recipe.</source>
      <translation>使用工具链时：将更改写为配方。</translation>
    </message>
    <message>
      <source>With a toolchain: write what it has shown as a profile.</source>
      <translation>使用工具链时：将其表现写为平台描述文件。</translation>
    </message>
    <message>
      <source>With a value for this input, only one branch stays.</source>
      <translation>为此输入指定值后，只会保留一个分支。</translation>
    </message>
    <message>
      <source>With its weights the model is over 2 GiB, which one file cannot hold. Split it.</source>
      <translation>模型连同权重超过 2 GiB，单个文件无法容纳。请将其拆分。</translation>
    </message>
    <message>
      <source>With random weights the reduced model no longer fails in the same way.</source>
      <translation>换用随机权重后，缩减后的模型不再以相同方式失败。</translation>
    </message>
    <message>
      <source>With real float16 rounding, the SQNR of the worst output: %1.</source>
      <translation>按真实的 float16 舍入，最差输出的 SQNR：%1。</translation>
    </message>
    <message>
      <source>With these settings a pixel becomes %1, which %2 cannot hold.</source>
      <translation>按这些设置，某个像素变为 %1，%2 无法表示。</translation>
    </message>
    <message>
      <source>With these settings for pictures, a sample of “%1” stands for a pixel of %2. An array must hold what the model takes, after normalisation.</source>
      <translation>按这些图片设置，“%1”的某个样本对应的像素值为 %2。数组必须存放模型实际接收的、归一化之后的值。</translation>
    </message>
    <message>
      <source>Within each class</source>
      <translation>各类别之内</translation>
    </message>
    <message>
      <source>Working</source>
      <translation>正在处理</translation>
    </message>
    <message>
      <source>Worst output: %3. %1 compared on %2.</source>
      <translation>最差输出：%3。在 %2上比较了 %1。</translation>
    </message>
    <message>
      <source>Write None for a featuremap input.</source>
      <translation>featuremap 输入请填写 None。</translation>
    </message>
    <message>
      <source>Write an HTML page about a model, or a .zip for a vendor's support.</source>
      <translation>生成介绍模型的 HTML 页面，或供厂商技术支持使用的 .zip。</translation>
    </message>
    <message>
      <source>Write or update a file that accepts what fails now.</source>
      <translation>写入或更新一个文件，接受目前导致失败的诊断项。</translation>
    </message>
    <message>
      <source>Write the parts for device and host, calibration data, and the files that the target's toolchain needs.</source>
      <translation>写出设备部分和主机部分、校准数据，以及目标工具链所需的文件。</translation>
    </message>
    <message>
      <source>Writing %1 would replace an input, %2. Choose another name or folder.</source>
      <translation>写入 %1 会替换输入文件 %2。请选择其他名称或文件夹。</translation>
    </message>
    <message>
      <source>Wrong results</source>
      <translation>结果错误</translation>
    </message>
    <message>
      <source>Wrote %1.</source>
      <translation>已写入 %1。</translation>
    </message>
    <message>
      <source>Wrote %1. Its README.md says how to go on.</source>
      <translation>已写入 %1。后续步骤见其中的 README.md。</translation>
    </message>
    <message>
      <source>Wrote %3. Operators: %L2 before, %L1 now.</source>
      <translation>已写入 %3。算子数：原为 %L2，现为 %L1。</translation>
    </message>
    <message>
      <source>Wrote the smallest model that fails alike, for the vendor, to %1. It holds its real weights.</source>
      <translation>已将以同样方式失败的最小模型写入 %1，可提供给厂商。其中含有真实权重。</translation>
    </message>
    <message>
      <source>Zeros</source>
      <translation>零值数</translation>
    </message>
    <message>
      <source>[The specification of version %1](%2)</source>
      <translation>[版本 %1 的规范](%2)</translation>
    </message>
    <message>
      <source>above 40 dB</source>
      <translation>高于 40 dB</translation>
    </message>
    <message>
      <source>accepted</source>
      <translation>已接受</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>及另外 %1 项</translation>
    </message>
    <message>
      <source>and %1 more, up to</source>
      <translation>及另外 %1 项，直到</translation>
    </message>
    <message>
      <source>as recognised</source>
      <translation>自动识别</translation>
    </message>
    <message>
      <source>at batch %1, each row equals the original's run on that row; %2</source>
      <translation>批大小为 %1 时，每一行均与原模型在该行上的运行结果一致；%2</translation>
    </message>
    <message>
      <source>below %1 dB</source>
      <translation>低于 %1 dB</translation>
    </message>
    <message>
      <source>bernoulli2 takes yuv444 only as NHWC.</source>
      <translation>bernoulli2 仅接受 NHWC 布局的 yuv444。</translation>
    </message>
    <message>
      <source>bt601_video needs input_type_rt nv12.</source>
      <translation>bt601_video 要求 input_type_rt 为 nv12。</translation>
    </message>
    <message>
      <source>by up to %1 of its scale, at an SQNR of %2</source>
      <translation>最多相差其量级的 %1，SQNR 为 %2</translation>
    </message>
    <message>
      <source>class %1: %2</source>
      <translation>类别 %1：%2</translation>
    </message>
    <message>
      <source>config, line %1</source>
      <translation>配置第 %1 行</translation>
    </message>
    <message>
      <source>consequences: %1, at %2</source>
      <translation>连带问题：%1 个，位于 %2</translation>
    </message>
    <message>
      <source>corrected: %1</source>
      <translation>更正为：%1</translation>
    </message>
    <message>
      <source>device</source>
      <translation>设备</translation>
    </message>
    <message>
      <source>element %1 is %2 instead of %3</source>
      <translation>元素 %1 为 %2，而非 %3</translation>
    </message>
    <message>
      <source>end nodes: %1</source>
      <translation>结束节点：%1</translation>
    </message>
    <message>
      <source>equal</source>
      <translation>相等</translation>
    </message>
    <message>
      <source>error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>exact zeros and ties</source>
      <translation>精确的零和相等的值</translation>
    </message>
    <message>
      <source>fixes: %1</source>
      <translation>修复方法：%1</translation>
    </message>
    <message>
      <source>for the cut, %1</source>
      <translation>对于切分，%1</translation>
    </message>
    <message>
      <source>for the device part, %1</source>
      <translation>对于设备部分，%1</translation>
    </message>
    <message>
      <source>for the edits, %1</source>
      <translation>对于编辑，%1</translation>
    </message>
    <message>
      <source>from is rgb, bgr or gray, not “%1”.</source>
      <translation>from 应是 rgb、bgr 或 gray，而不是“%1”。</translation>
    </message>
    <message>
      <source>function</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>graph</source>
      <translation>图</translation>
    </message>
    <message>
      <source>hb_mapper takes input_batch only for a model with one input.</source>
      <translation>hb_mapper 仅对单输入模型接受 input_batch。</translation>
    </message>
    <message>
      <source>host</source>
      <translation>主机</translation>
    </message>
    <message>
      <source>in %1, unreadable</source>
      <translation>位于 %1，无法读取</translation>
    </message>
    <message>
      <source>in %1:%2 of axis %3, %4</source>
      <translation>在轴 %3 的 %1:%2 范围内，%4</translation>
    </message>
    <message>
      <source>in %2 at offset %L1</source>
      <translation>位于 %2 的偏移 %L1 处</translation>
    </message>
    <message numerus="yes">
      <source>in %n run(s), on the model's own candidates and on crowds of made-up ones, the new outputs equal those of a separate NMS that also reads them as %1.</source>
      <translation>
        <numerusform>在 %n 次运行中，无论是模型自己的候选还是生成的密集候选，新的输出都与同样按 %1 解读的独立 NMS 一致。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>in %n run(s), the new outputs equal a separate computation from the old one.</source>
      <translation>
        <numerusform>在 %n 次运行中，新的输出与根据原输出独立计算的结果一致。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>in %n step(s) of decoding, from up to %1 filled slots, the outputs and the cache equal the original's.</source>
      <translation>
        <numerusform>在 %n 个解码步骤中（已填充槽位最多 %1 个），输出和缓存都与原模型一致。</numerusform>
      </translation>
    </message>
    <message>
      <source>in the model file</source>
      <translation>位于模型文件中</translation>
    </message>
    <message>
      <source>in the model file, sparse</source>
      <translation>位于模型文件中，稀疏</translation>
    </message>
    <message>
      <source>input_batch is one number from 1 to 128.</source>
      <translation>input_batch 应为 1 到 128 之间的单个数值。</translation>
    </message>
    <message>
      <source>input_batch is one positive number.</source>
      <translation>input_batch 应为单个正数。</translation>
    </message>
    <message>
      <source>input_batch needs the first dimension of “%1” to be 1.</source>
      <translation>input_batch 要求“%1”的第一个维度为 1。</translation>
    </message>
    <message>
      <source>input_name lists “%1” twice. The model's inputs are %2.</source>
      <translation>input_name 中“%1”出现了两次。模型的输入为 %2。</translation>
    </message>
    <message>
      <source>input_shape says %1, but “%2” is %3.</source>
      <translation>input_shape 指定为 %1，但“%2”为 %3。</translation>
    </message>
    <message>
      <source>it has another shape</source>
      <translation>其形状不同</translation>
    </message>
    <message>
      <source>it holds NaN or Inf in place of numbers</source>
      <translation>其中本应是数的位置为 NaN 或 Inf</translation>
    </message>
    <message>
      <source>it is %1 instead of %2</source>
      <translation>它是 %1，而非 %2</translation>
    </message>
    <message>
      <source>it is of another kind</source>
      <translation>其种类不同</translation>
    </message>
    <message>
      <source>its number of tensors is %1 instead of %2</source>
      <translation>其张量个数为 %1，而非 %2</translation>
    </message>
    <message>
      <source>its strings differ</source>
      <translation>其字符串不同</translation>
    </message>
    <message>
      <source>k is %1, but axis %2 has only %3 entries.</source>
      <translation>k 为 %1，但轴 %2 只有 %3 项。</translation>
    </message>
    <message>
      <source>large values</source>
      <translation>较大的值</translation>
    </message>
    <message>
      <source>like %1</source>
      <translation>同 %1</translation>
    </message>
    <message>
      <source>log, line %1</source>
      <translation>日志第 %1 行</translation>
    </message>
    <message>
      <source>main graph</source>
      <translation>主图</translation>
    </message>
    <message>
      <source>masks padded on the left</source>
      <translation>左侧填充的掩码</translation>
    </message>
    <message>
      <source>masks padded on the right</source>
      <translation>右侧填充的掩码</translation>
    </message>
    <message>
      <source>measured</source>
      <translation>实测</translation>
    </message>
    <message>
      <source>model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>nearly the same</source>
      <translation>几乎不变</translation>
    </message>
    <message>
      <source>no answer in time</source>
      <translation>未在时限内答复</translation>
    </message>
    <message>
      <source>no errors</source>
      <translation>无错误</translation>
    </message>
    <message>
      <source>no known refusal</source>
      <translation>无已知的拒绝项</translation>
    </message>
    <message>
      <source>no other errors</source>
      <translation>没有其他错误</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>norm_type is %1, so “%2” needs a %3.</source>
      <translation>norm_type 为 %1，因此“%2”需要 %3。</translation>
    </message>
    <message>
      <source>note</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>nothing has changed, so nothing was run.</source>
      <translation>没有任何更改，因此未运行模型。</translation>
    </message>
    <message>
      <source>ordinary values</source>
      <translation>普通的值</translation>
    </message>
    <message>
      <source>other nodes</source>
      <translation>其他节点</translation>
    </message>
    <message>
      <source>output_dtype must be the type of the zero point</source>
      <translation>output_dtype 必须与零点的类型相同</translation>
    </message>
    <message>
      <source>positive values</source>
      <translation>正值</translation>
    </message>
    <message>
      <source>predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>refused</source>
      <translation>已拒绝</translation>
    </message>
    <message>
      <source>remedy: %1</source>
      <translation>修复方法：%1</translation>
    </message>
    <message>
      <source>right values</source>
      <translation>数值正确</translation>
    </message>
    <message>
      <source>scalar</source>
      <translation>标量</translation>
    </message>
    <message>
      <source>scale cannot be 0.</source>
      <translation>scale 不能为 0。</translation>
    </message>
    <message>
      <source>small values</source>
      <translation>较小的值</translation>
    </message>
    <message>
      <source>smooth_softmax is not covered.</source>
      <translation>不支持 smooth_softmax。</translation>
    </message>
    <message>
      <source>stays an input</source>
      <translation>仍作为输入</translation>
    </message>
    <message>
      <source>std cannot be 0.</source>
      <translation>std 不能为 0。</translation>
    </message>
    <message>
      <source>supported</source>
      <translation>支持</translation>
    </message>
    <message>
      <source>the end</source>
      <translation>末尾</translation>
    </message>
    <message>
      <source>the new nodes give what a separate computation of the settings gives.</source>
      <translation>新节点的结果与按设置独立计算的结果一致。</translation>
    </message>
    <message>
      <source>the same</source>
      <translation>不变</translation>
    </message>
    <message>
      <source>the values given</source>
      <translation>给定的值</translation>
    </message>
    <message>
      <source>untried</source>
      <translation>未经试用</translation>
    </message>
    <message>
      <source>values above %1</source>
      <translation>大于 %1 的值</translation>
    </message>
    <message>
      <source>values at and around %1</source>
      <translation>%1 及其附近的值</translation>
    </message>
    <message>
      <source>values below %1</source>
      <translation>小于 %1 的值</translation>
    </message>
    <message>
      <source>values not confirmed</source>
      <translation>数值未经确认</translation>
    </message>
    <message>
      <source>warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>wrong results</source>
      <translation>结果错误</translation>
    </message>
    <message>
      <source>zeros only</source>
      <translation>全零</translation>
    </message>
    <message>
      <source>“%1” adds %2 to the file.</source>
      <translation>“%1”使文件增大 %2。</translation>
    </message>
    <message>
      <source>“%1” cannot replace itself.</source>
      <translation>“%1”不能替换自身。</translation>
    </message>
    <message>
      <source>“%1” comes from %2.</source>
      <translation>“%1”来自 %2。</translation>
    </message>
    <message>
      <source>“%1” comes from a node that the part needs for another output.</source>
      <translation>“%1”来自该部分计算另一个输出所需的节点。</translation>
    </message>
    <message>
      <source>“%1” differs from ONNX Runtime's by %2 of its norm.</source>
      <translation>“%1”与 ONNX Runtime 的结果之差为其范数的 %2。</translation>
    </message>
    <message>
      <source>“%1” does not apply to %2. %3</source>
      <translation>“%1”不适用于 %2。%3</translation>
    </message>
    <message>
      <source>“%1” drops old tokens, as a sliding window does, and a fixed cache keeps them all. Export the model with a full cache.</source>
      <translation>“%1”会像滑动窗口那样丢弃旧 token，而固定缓存会全部保留。请以完整缓存导出模型。</translation>
    </message>
    <message>
      <source>“%1” finds nothing to change.</source>
      <translation>“%1”未发现可更改的内容。</translation>
    </message>
    <message>
      <source>“%1” has %2 slots.</source>
      <translation>“%1”有 %2 个槽位。</translation>
    </message>
    <message>
      <source>“%1” has no option “%2”, so that is ignored.</source>
      <translation>“%1”没有选项“%2”，已将其忽略。</translation>
    </message>
    <message>
      <source>“%1” has other values for each sample.</source>
      <translation>“%1”的值因样本而异。</translation>
    </message>
    <message>
      <source>“%1” holds a graph or a type. Edit it in the Text panel.</source>
      <translation>“%1”包含图或类型。请在“文本”面板中编辑。</translation>
    </message>
    <message>
      <source>“%1” holds a number outside the range of float32.</source>
      <translation>“%1”含有超出 float32 范围的数值。</translation>
    </message>
    <message>
      <source>“%1” in %2</source>
      <translation>%2 中的“%1”</translation>
    </message>
    <message>
      <source>“%1” in %2 is larger than 4 GiB.</source>
      <translation>%2 中的“%1”大于 4 GiB。</translation>
    </message>
    <message>
      <source>“%1” is %2 in place of %3.</source>
      <translation>“%1”是 %2，而不是 %3。</translation>
    </message>
    <message>
      <source>“%1” is %2, and not a picture in floats with channels, rows and columns.</source>
      <translation>“%1”为 %2，不是带通道、行和列的浮点图片。</translation>
    </message>
    <message>
      <source>“%1” is %2, and not floats.</source>
      <translation>“%1”为 %2，不是浮点数。</translation>
    </message>
    <message>
      <source>“%1” is %2, but “%3” takes %4.</source>
      <translation>“%1”为 %2，但“%3”接收 %4。</translation>
    </message>
    <message>
      <source>“%1” is %2, so its shape has %3 dimensions.</source>
      <translation>“%1”为 %2，因此其形状有 %3 个维度。</translation>
    </message>
    <message>
      <source>“%1” is %2, which IR version %3 does not have.</source>
      <translation>“%1”为 %2，而 IR 版本 %3 没有该类型。</translation>
    </message>
    <message>
      <source>“%1” is %2, which does not hold a box and scores for each candidate. The scores may also be the model's only other output with three axes.</source>
      <translation>“%1”为 %2，并非每个候选都有一个框和分数。分数也可以是模型唯一的另一个三轴输出。</translation>
    </message>
    <message>
      <source>“%1” is a base for other profiles, not a target.</source>
      <translation>“%1”是供其他平台描述文件继承的基础文件，不是目标平台。</translation>
    </message>
    <message>
      <source>“%1” is a featuremap, so its %2 must be None.</source>
      <translation>“%1”是 featuremap，因此其 %2 必须为 None。</translation>
    </message>
    <message>
      <source>“%1” is a graph input.</source>
      <translation>“%1”是图的输入。</translation>
    </message>
    <message>
      <source>“%1” is a new input.</source>
      <translation>“%1”是新的输入。</translation>
    </message>
    <message>
      <source>“%1” is a softmax already.</source>
      <translation>“%1”已经是 softmax。</translation>
    </message>
    <message>
      <source>“%1” is also an output, or has a default.</source>
      <translation>“%1”同时也是输出，或者带有默认值。</translation>
    </message>
    <message>
      <source>“%1” is an input already.</source>
      <translation>“%1”已经是输入。</translation>
    </message>
    <message>
      <source>“%1” is an input of a subgraph or function, which its caller supplies.</source>
      <translation>“%1”是子图或函数的输入，由调用方提供。</translation>
    </message>
    <message>
      <source>“%1” is an input or a constant; no node produces it.</source>
      <translation>“%1”是输入或常量，不由任何节点产生。</translation>
    </message>
    <message>
      <source>“%1” is an output already.</source>
      <translation>“%1”已经是输出。</translation>
    </message>
    <message>
      <source>“%1” is both a source and an output of the graph.</source>
      <translation>“%1”既是图的数据源，又是图的输出。</translation>
    </message>
    <message>
      <source>“%1” is dynamic, %2, so input_shape must give its size.</source>
      <translation>“%1”是动态的（%2），因此必须在 input_shape 中指定其大小。</translation>
    </message>
    <message>
      <source>“%1” is empty. Leave it out to match everything.</source>
      <translation>“%1”为空。若要匹配全部，请省略此项。</translation>
    </message>
    <message>
      <source>“%1” is fixed at 1.</source>
      <translation>“%1”已固定为 1。</translation>
    </message>
    <message>
      <source>“%1” is given twice.</source>
      <translation>“%1”被指定了两次。</translation>
    </message>
    <message>
      <source>“%1” is missing before “%2”.</source>
      <translation>“%2”之前缺少“%1”。</translation>
    </message>
    <message>
      <source>“%1” is missing.</source>
      <translation>缺少“%1”。</translation>
    </message>
    <message>
      <source>“%1” is neither a file nor a subcommand.</source>
      <translation>“%1”既不是文件，也不是子命令。</translation>
    </message>
    <message>
      <source>“%1” is neither a number nor a regular list like [1, 2].</source>
      <translation>“%1”既不是数值，也不是形如 [1, 2] 的规则列表。</translation>
    </message>
    <message>
      <source>“%1” is neither a size nor a dimension's name, as in the shapes 1x3x224x224 and batch,sequence.</source>
      <translation>“%1”既不是大小也不是维度名。形状的写法如 1x3x224x224 或 batch,sequence。</translation>
    </message>
    <message>
      <source>“%1” is no SQNR. Give decibels above 0 and up to 100, such as 30.</source>
      <translation>“%1”不是 SQNR。请给出大于 0 且不超过 100 的分贝数，如 30。</translation>
    </message>
    <message>
      <source>“%1” is no number, as %2 needs.</source>
      <translation>“%1”不是 %2 所需的数。</translation>
    </message>
    <message>
      <source>“%1” is no tolerance. Give a share of a tensor's scale, such as 1e-3.</source>
      <translation>“%1”不是有效的容差。请给出相对于张量量级的比例，例如 1e-3。</translation>
    </message>
    <message>
      <source>“%1” is not a constant.</source>
      <translation>“%1”不是常量。</translation>
    </message>
    <message>
      <source>“%1” is not a constant: folding stops at %2.</source>
      <translation>“%1”不是常量：折叠止于 %2。</translation>
    </message>
    <message>
      <source>“%1” is not a dimension with a size, like batch=4.</source>
      <translation>“%1”不是形如 batch=4 的维度及大小。</translation>
    </message>
    <message>
      <source>“%1” is not a key here. Known keys: %2.</source>
      <translation>“%1”不是此处可用的键。已知的键：%2。</translation>
    </message>
    <message>
      <source>“%1” is not a key. Did you mean %2?</source>
      <translation>“%1”不是可用的键。是否想写 %2？</translation>
    </message>
    <message>
      <source>“%1” is not a name that conditions know.</source>
      <translation>“%1”不是条件中可用的名称。</translation>
    </message>
    <message>
      <source>“%1” is not a setting for pictures. Separate these by commas: rgb, bgr or gray; scale=, mean= and std=; stretch, letterbox or crop; nchw or nhwc.</source>
      <translation>“%1”不是图片的设置项。请用逗号分隔以下各项：rgb、bgr 或 gray；scale=、mean= 和 std=；stretch、letterbox 或 crop；nchw 或 nhwc。</translation>
    </message>
    <message>
      <source>“%1” is not a shape like 1x3x224x224.</source>
      <translation>“%1”不是形如 1x3x224x224 的形状。</translation>
    </message>
    <message>
      <source>“%1” is not a size like 2GB or 512MiB.</source>
      <translation>“%1”不是形如 2GB 或 512MiB 的大小。</translation>
    </message>
    <message>
      <source>“%1” is not a type like float32[batch,3,224,224].</source>
      <translation>“%1”不是形如 float32[batch,3,224,224] 的类型。</translation>
    </message>
    <message>
      <source>“%1” is not a value of %2.</source>
      <translation>“%1”不是有效的 %2 值。</translation>
    </message>
    <message>
      <source>“%1” is not a version number.</source>
      <translation>“%1”不是版本号。</translation>
    </message>
    <message>
      <source>“%1” is not an input of the model.</source>
      <translation>“%1”不是模型的输入。</translation>
    </message>
    <message>
      <source>“%1” is not an input with a file, like image=cat.npy.</source>
      <translation>“%1”不是形如 image=cat.npy 的输入及文件。</translation>
    </message>
    <message>
      <source>“%1” is not an input with a shape, like image=1x3x224x224 or ids=batch,sequence.</source>
      <translation>“%1”不是形如 image=1x3x224x224 或 ids=batch,sequence 的输入及形状。</translation>
    </message>
    <message>
      <source>“%1” is not an input with a value, like rate=16000 or mask=mask.npy.</source>
      <translation>“%1”不是带值的输入，应形如 rate=16000 或 mask=mask.npy。</translation>
    </message>
    <message>
      <source>“%1” is not an output of the model.</source>
      <translation>“%1”不是模型的输出。</translation>
    </message>
    <message>
      <source>“%1” is not expected here.</source>
      <translation>此处不应出现“%1”。</translation>
    </message>
    <message>
      <source>“%1” is not listed under sources.</source>
      <translation>“%1”未在 sources 下列出。</translation>
    </message>
    <message>
      <source>“%1” is not of the form DIM=LEAST:USUAL:MOST, like batch=1:4:16.</source>
      <translation>“%1”不符合 DIM=LEAST:USUAL:MOST 的形式，例如 batch=1:4:16。</translation>
    </message>
    <message>
      <source>“%1” is not of the form INPUT=SPEC, like images=rgb,scale=1/255.</source>
      <translation>“%1”不符合 INPUT=SPEC 的形式，例如 images=rgb,scale=1/255。</translation>
    </message>
    <message>
      <source>“%1” is not of the form OUTPUT=INPUT. The first model gives %2, and the second takes %3.</source>
      <translation>“%1”不符合 OUTPUT=INPUT 的形式。第一个模型给出 %2，第二个模型接收 %3。</translation>
    </message>
    <message>
      <source>“%1” is not one of %2.</source>
      <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
      <source>“%1” is not the name of a chip.</source>
      <translation>“%1”不是芯片的名称。</translation>
    </message>
    <message>
      <source>“%1” is not the name of an operator.</source>
      <translation>“%1”不是算子名称。</translation>
    </message>
    <message>
      <source>“%1” is not what it should be: %2.</source>
      <translation>“%1”与应有的值不符：%2。</translation>
    </message>
    <message>
      <source>“%1” is now %2, which the config's input_parameters do not describe.</source>
      <translation>“%1”现为 %2，与配置中的 input_parameters 不符。</translation>
    </message>
    <message>
      <source>“%1” is rounded to an SQNR of %2.</source>
      <translation>“%1”舍入后的 SQNR 为 %2。</translation>
    </message>
    <message>
      <source>“%1” is true or false, and “%2” counts as false.</source>
      <translation>“%1”只能是 true 或 false，“%2”按 false 处理。</translation>
    </message>
    <message>
      <source>“%1” lacks a node's name after the colon.</source>
      <translation>“%1”的冒号后缺少节点名称。</translation>
    </message>
    <message>
      <source>“%1” lies inside a subgraph or function.</source>
      <translation>“%1”位于子图或函数内部。</translation>
    </message>
    <message>
      <source>“%1” lies inside another graph, and cannot be read from here.</source>
      <translation>“%1”位于另一个图内部，无法从此处读取。</translation>
    </message>
    <message>
      <source>“%1” must be a list.</source>
      <translation>“%1”必须是列表。</translation>
    </message>
    <message>
      <source>“%1” must be one of %2, not “%3”.</source>
      <translation>“%1”必须是 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
      <source>“%1” must be text. Put it in quotes if it holds brackets or a colon.</source>
      <translation>“%1”必须是文本。如含有括号或冒号，请加上引号。</translation>
    </message>
    <message>
      <source>“%1” must hold keys with values.</source>
      <translation>“%1”必须包含键值对。</translation>
    </message>
    <message>
      <source>“%1” needs a shape.</source>
      <translation>“%1”需要形状。</translation>
    </message>
    <message>
      <source>“%1” now takes %2, in the order %3.</source>
      <translation>“%1”现在接收 %2，通道顺序为 %3。</translation>
    </message>
    <message>
      <source>“%1” picks a branch</source>
      <translation>“%1”用于选择分支</translation>
    </message>
    <message>
      <source>“%1” picks a branch. With a value for it, only that branch stays.</source>
      <translation>“%1”用于选择分支。为其指定值后，只会保留对应的分支。</translation>
    </message>
    <message>
      <source>“%1” picks a branch. With a value for it, only that branch stays: %2</source>
      <translation>“%1”用于选择分支。为其指定值后，只会保留对应的分支：%2</translation>
    </message>
    <message>
      <source>“%1” stores no element %2.</source>
      <translation>“%1”未存储元素 %2。</translation>
    </message>
    <message>
      <source>“%1” takes %2, which cannot hold all the values given for it. They are changed.</source>
      <translation>“%1”的类型是 %2，无法容纳所给的全部数值，这些数值已被改变。</translation>
    </message>
    <message>
      <source>“%1” takes pixels as they are, so its pictures need no scale, mean or deviation.</source>
      <translation>“%1”直接接收像素，因此其图片不需要比例、均值或标准差。</translation>
    </message>
    <message>
      <source>“%1” was %2 and is now %3.</source>
      <translation>“%1”原为 %2，现为 %3。</translation>
    </message>
    <message>
      <source>“%1” was left out at %2. %3</source>
      <translation>已在 %2 处跳过“%1”。%3</translation>
    </message>
    <message>
      <source>“%1” works out to %2, but stays dynamic. %3</source>
      <translation>“%1”经推算为 %2，但仍保持动态。%3</translation>
    </message>
    <message>
      <source>“%1” would change nodes of an opset that is newer than Opmend.</source>
      <translation>“%1”会更改某些节点，而其 opset 比 Opmend 更新。</translation>
    </message>
    <message>
      <source>“%1” would stay %2, because the node that gives it fixes its type.</source>
      <translation>“%1”仍会是 %2，因为产生它的节点固定了它的类型。</translation>
    </message>
    <message>
      <source>“%1” would turn %2 into %3, which is refused too. %4</source>
      <translation>“%1”会将 %2 转为 %3，而后者同样会被拒绝。%4</translation>
    </message>
    <message>
      <source>“%1” writes files, which a recipe cannot.</source>
      <translation>“%1”会写入文件，而配方不能这样做。</translation>
    </message>
    <message>
      <source>“%1”: cosine %2, SQNR %3.</source>
      <translation>“%1”：余弦 %2，SQNR %3。</translation>
    </message>
    <message>
      <source>“&lt;&lt;” merges more than %1 maps.</source>
      <translation>“&lt;&lt;”合并的映射超过 %1 个。</translation>
    </message>
    <message>
      <source>“Could not find constant.” See why, then simplify.</source>
      <translation>“Could not find constant.”查看原因，然后简化。</translation>
    </message>
    <message>
      <source>“most” must be a whole number above 0, not “%1”.</source>
      <translation>“most”必须是大于 0 的整数，而不是“%1”。</translation>
    </message>
    <message>
      <source>“opmend edit --batch N” rewrites the constants that hold the batch size.</source>
      <translation>“opmend edit --batch N”会改写保存批大小的常量。</translation>
    </message>
    <message>
      <source>“opmend split --target” moves the refused nodes to the host, in %1 parts altogether.</source>
      <translation>“opmend split --target”会将被拒绝的节点移到主机上，共分为 %1 个部分。</translation>
    </message>
  </context>
  <context>
    <name>opmend::Verifier</name>
    <message>
      <source>Compared with the file as opened</source>
      <translation>与打开时的文件相比</translation>
    </message>
  </context>
  <context>
    <name>opmend::WelcomePage</name>
    <message>
      <source>Open a Model…</source>
      <translation>打开模型…</translation>
    </message>
    <message>
      <source>Open a model, or drop one on this window.</source>
      <translation>打开模型，或将模型拖放到此窗口。</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>See which nodes of an ONNX model a toolchain refuses, learn why, and mend them.</source>
      <translation>查看 ONNX 模型中哪些节点被工具链拒绝，了解原因并加以修复。</translation>
    </message>
    <message>
      <source>Try an example</source>
      <translation>试用示例</translation>
    </message>
  </context>
  <context>
    <name>opmend::Workspace</name>
    <message>
      <source>An edit that you have typed is not applied yet, so the model lacks it.</source>
      <translation>有一处已输入的编辑尚未应用，模型中还没有它。</translation>
    </message>
    <message>
      <source>Drawing…</source>
      <translation>正在绘制…</translation>
    </message>
    <message>
      <source>Edit Not Applied</source>
      <translation>编辑尚未应用</translation>
    </message>
    <message>
      <source>Export Picture</source>
      <translation>导出图片</translation>
    </message>
  </context>
</TS>

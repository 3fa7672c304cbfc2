<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <!--Model-translated, and not reviewed by a person.-->
  <context>
    <name>profiles</name>
    <message>
      <source>3-D pooling crashes the compiler.</source>
      <translation>三维池化会导致编译器崩溃。</translation>
    </message>
    <message>
      <source>4-bit floats need a newer GPU than Ada.</source>
      <translation>4 位浮点数需要比 Ada 更新的 GPU。</translation>
    </message>
    <message>
      <source>A 1-D convolution runs on the CPU, and the mapper refuses a model that has no node on the BPU.</source>
      <translation>一维卷积在 CPU 上运行，而 mapper 会拒绝没有任何节点在 BPU 上的模型。</translation>
    </message>
    <message>
      <source>A 1×1 Conv gives wrong values if it is padded only at the end.</source>
      <translation>1×1 Conv 若只在末端填充，会得出错误的值。</translation>
    </message>
    <message>
      <source>A 3-D Conv cannot be dilated.</source>
      <translation>三维 Conv 不支持膨胀。</translation>
    </message>
    <message>
      <source>A 3-D convolution on the BPU has no groups or dilation, kernels up to 31, and pads its depth by at most half the kernel.</source>
      <translation>BPU 上的三维卷积不支持分组和膨胀，卷积核最大为 31，深度方向的填充至多为卷积核的一半。</translation>
    </message>
    <message>
      <source>A 4-bit tensor needs an even number of elements.</source>
      <translation>4 位张量的元素个数必须为偶数。</translation>
    </message>
    <message>
      <source>A Cast is parsed, but ignored: it does not truncate.</source>
      <translation>Cast 可以解析，但会被忽略：不会截断数值。</translation>
    </message>
    <message>
      <source>A Cast of quantized levels to floats can give wrong values.</source>
      <translation>把量化级 Cast 为浮点数可能得到错误的值。</translation>
    </message>
    <message>
      <source>A Cast of what a QuantizeLinear has made can give wrong values.</source>
      <translation>对 QuantizeLinear 的结果做 Cast 可能得到错误的值。</translation>
    </message>
    <message>
      <source>A Cast that gives an int64 output of the model runs on the CPU.</source>
      <translation>产生模型 int64 输出的 Cast 在 CPU 上运行。</translation>
    </message>
    <message>
      <source>A Cast to integers and straight back is left out, so the fraction stays.</source>
      <translation>转为整数又立即转回的 Cast 会被省去，因此小数部分得以保留。</translation>
    </message>
    <message>
      <source>A ConvTranspose cannot be both strided and dilated.</source>
      <translation>ConvTranspose 的步长和膨胀率不能同时大于 1。</translation>
    </message>
    <message>
      <source>A Loop counts its turns in a vector, so the result gets one axis too many.</source>
      <translation>Loop 用向量记录迭代次数，因此结果会多出一个轴。</translation>
    </message>
    <message>
      <source>A Loop has more turns than -loop-unroll-limit allows.</source>
      <translation>Loop 的迭代次数超过了 -loop-unroll-limit 的限制。</translation>
    </message>
    <message>
      <source>A Loop with scan outputs needs a trip count.</source>
      <translation>带扫描输出的 Loop 需要指定循环次数。</translation>
    </message>
    <message>
      <source>A Reshape asks for the shape {wanted}, but at run time its input was {actual}.</source>
      <translation>某个 Reshape 要求的形状为 {wanted}，但运行时其输入为 {actual}。</translation>
    </message>
    <message>
      <source>A bias gives wrong values.</source>
      <translation>带偏置时会得出错误的值。</translation>
    </message>
    <message>
      <source>A bias that is dequantized in several places gets the same scale in all of them.</source>
      <translation>在多处反量化的偏置，在各处都会得到同一个缩放系数。</translation>
    </message>
    <message>
      <source>A bias that is not constant is not broadcast.</source>
      <translation>非常量的偏置不会被广播。</translation>
    </message>
    <message>
      <source>A bias with beta 0 fails the run.</source>
      <translation>带偏置且 beta 为 0 时会运行失败。</translation>
    </message>
    <message>
      <source>A carried tensor must keep its shape from turn to turn.</source>
      <translation>循环携带的张量在各次迭代间必须保持形状不变。</translation>
    </message>
    <message>
      <source>A computed vector is held as a column, and broadcasts along the wrong axis.</source>
      <translation>计算得到的向量按列存放，会沿错误的轴广播。</translation>
    </message>
    <message>
      <source>A computed vector or scalar may be held as a row or a column, so the result may have a wrong shape or wrong values.</source>
      <translation>计算得到的向量或标量可能按行或按列存放，因此结果的形状或数值可能有误。</translation>
    </message>
    <message>
      <source>A constant becomes a layer, which fails if another node has already made it one.</source>
      <translation>常量会被转为一个层；若其他节点已将其转为层，则会失败。</translation>
    </message>
    <message>
      <source>A constant has the type {type}, which the importer cannot read.</source>
      <translation>某个常量的类型为 {type}，导入器无法读取。</translation>
    </message>
    <message>
      <source>A constant of this type fails the load.</source>
      <translation>此类型的常量会导致加载失败。</translation>
    </message>
    <message>
      <source>A constant stack of matrices is not broadcast.</source>
      <translation>由多个矩阵堆叠而成的常量不会被广播。</translation>
    </message>
    <message>
      <source>A convolution with a dimension above 16384 runs on the CPU.</source>
      <translation>有维度超过 16384 的卷积在 CPU 上运行。</translation>
    </message>
    <message>
      <source>A custom operator must be registered with the toolkit and implemented on the device.</source>
      <translation>自定义算子必须在工具包中注册，并在设备上实现。</translation>
    </message>
    <message>
      <source>A data file is missing or too short.</source>
      <translation>数据文件缺失或长度不足。</translation>
    </message>
    <message>
      <source>A depthwise 3×3 Conv gives wrong values if it reads more than one row of padding at the bottom.</source>
      <translation>逐通道 3×3 Conv 若在底部读取多于一行的填充，会得出错误的值。</translation>
    </message>
    <message>
      <source>A dilated depthwise Conv with a kernel of 3 gives wrong values with pads of 1.</source>
      <translation>卷积核为 3 的逐通道空洞 Conv 在填充为 1 时会得出错误的值。</translation>
    </message>
    <message>
      <source>A dynamic input needs input_shape in the config.</source>
      <translation>动态输入需要在配置中指定 input_shape。</translation>
    </message>
    <message>
      <source>A float input of the model cannot decide a shape.</source>
      <translation>模型的浮点输入不能用于决定形状。</translation>
    </message>
    <message>
      <source>A floating-point scalar as an input fails the build.</source>
      <translation>以浮点标量作为输入会导致构建失败。</translation>
    </message>
    <message>
      <source>A key/value cache, padding lengths and further outputs are refused.</source>
      <translation>键值缓存、填充长度和额外输出会被拒绝。</translation>
    </message>
    <message>
      <source>A last window that juts out of the padding is divided by its full size.</source>
      <translation>超出填充范围的最后一个窗口会按其完整大小相除。</translation>
    </message>
    <message>
      <source>A model has at most 32 outputs.</source>
      <translation>模型最多只能有 32 个输出。</translation>
    </message>
    <message>
      <source>A model over 2 GiB needs external data, which MATLAB does not read. Split it.</source>
      <translation>超过 2 GiB 的模型需要外部数据，而 MATLAB 不读取外部数据。请拆分模型。</translation>
    </message>
    <message>
      <source>A model whose outputs are all constant is refused.</source>
      <translation>输出全为常量的模型会被拒绝。</translation>
    </message>
    <message>
      <source>A model with several inputs needs input_name.</source>
      <translation>多输入模型需要指定 input_name。</translation>
    </message>
    <message>
      <source>A negative axis fails.</source>
      <translation>轴为负数时会失败。</translation>
    </message>
    <message>
      <source>A negative index is read as unsigned.</source>
      <translation>负索引会被当作无符号数读取。</translation>
    </message>
    <message>
      <source>A negative score threshold fails the run.</source>
      <translation>分数阈值为负会导致运行失败。</translation>
    </message>
    <message>
      <source>A node is listed before the producer of its input, or nothing produces that input.</source>
      <translation>某个节点排在了生成其输入的节点之前，或没有节点生成该输入。</translation>
    </message>
    <message>
      <source>A node lacks the attribute {attribute}, which its operator requires.</source>
      <translation>某个节点缺少其算子必需的属性 {attribute}。</translation>
    </message>
    <message>
      <source>A node leaves out an input that is required at the model's opset.</source>
      <translation>某个节点缺少在模型的 opset 下必需的输入。</translation>
    </message>
    <message>
      <source>A node reads a tensor that nothing produces.</source>
      <translation>某个节点读取了没有来源的张量。</translation>
    </message>
    <message>
      <source>A node that reads an empty tensor is taken, and then the graph cannot be composed.</source>
      <translation>读取空张量的节点会被接受，但随后无法构建图。</translation>
    </message>
    <message>
      <source>A node uses the domain "{domain}", which the model does not import.</source>
      <translation>某个节点使用了域“{domain}”，但模型未导入该域。</translation>
    </message>
    <message>
      <source>A node with any dynamic dimension runs on the CPU.</source>
      <translation>含任何动态维度的节点都在 CPU 上运行。</translation>
    </message>
    <message>
      <source>A norm over all axes can crash the compiler.</source>
      <translation>对所有轴归一化可能导致编译器崩溃。</translation>
    </message>
    <message>
      <source>A padded Conv down a single column is computed wrongly behind a change of shape.</source>
      <translation>沿单列进行且带填充的 Conv 在形状改变之后会算错。</translation>
    </message>
    <message>
      <source>A padded depthwise 3×3 Conv gives wrong values on an image that is one pixel high or wide.</source>
      <translation>带填充的 3×3 逐通道（depthwise）Conv 在高或宽为一个像素的图像上结果错误。</translation>
    </message>
    <message>
      <source>A quantized Conv cannot read integers that the HTP has made without their scale, and no session can be made.</source>
      <translation>量化的 Conv 无法读取 HTP 生成的不带缩放系数的整数，因而无法创建会话。</translation>
    </message>
    <message>
      <source>A quantized Conv with a bias and a stride above 7 crashes the compiler.</source>
      <translation>带偏置且步长大于 7 的量化 Conv 会导致编译器崩溃。</translation>
    </message>
    <message>
      <source>A quantized GELU that is written out with the input as its last factor crashes the compiler below rank 4.</source>
      <translation>展开书写且以输入为最后一个因子的量化 GELU，在秩小于 4 时会使编译器崩溃。</translation>
    </message>
    <message>
      <source>A quantized product that is then multiplied by a number, as in a GELU that is written out, can crash the compiler.</source>
      <translation>量化的乘积再乘以一个数（如展开写出的 GELU）可能使编译器崩溃。</translation>
    </message>
    <message>
      <source>A scalar index is refused.</source>
      <translation>标量索引会被拒绝。</translation>
    </message>
    <message>
      <source>A scale other than the default gives wrong values.</source>
      <translation>scale 不是默认值时结果错误。</translation>
    </message>
    <message>
      <source>A shape or the like is computed through a tensor of two or more dimensions, which this release cannot do. Fold it into a constant.</source>
      <translation>形状之类的值是经由二维或更高维的张量计算的，此版本不支持这样做。请将其折叠为常量。</translation>
    </message>
    <message>
      <source>A shape shorter than the input's rank is aligned from the left.</source>
      <translation>形状的长度小于输入的秩时，会从左侧对齐。</translation>
    </message>
    <message>
      <source>A single row whose length is a multiple of 8 is convolved wrongly if its padding exceeds an eighth of it.</source>
      <translation>长度为 8 的倍数的单行，若填充超过其长度的八分之一，卷积会算错。</translation>
    </message>
    <message>
      <source>A size that depends on data cannot arise inside an If or a Loop.</source>
      <translation>If 或 Loop 内部不能产生取决于数据的大小。</translation>
    </message>
    <message>
      <source>A slope other than one for each channel gives wrong values.</source>
      <translation>斜率不是每通道一个值时结果错误。</translation>
    </message>
    <message>
      <source>A step of -1 fails.</source>
      <translation>步长为 -1 时会失败。</translation>
    </message>
    <message>
      <source>A supported node becomes a built-in layer or, where MATLAB cannot work out the data format, generated code. A fallback is generated code, which runs. Older releases import fewer operators, and R2024b stops at opset 18.</source>
      <translation>受支持的节点会转为内置层；若 MATLAB 无法确定数据格式，则转为生成代码。回退即使用生成代码，仍可运行。旧版本可导入的算子较少，R2024b 最高支持 opset 18。</translation>
    </message>
    <message>
      <source>A tensor on the BPU has dimensions up to 65536, and at most 1 GB once quantized.</source>
      <translation>BPU 上的张量各维度最大为 65536，量化后至多 1 GB。</translation>
    </message>
    <message>
      <source>A uint8 constant is read as 128 less than it is.</source>
      <translation>uint8 常量读出的值会比实际值小 128。</translation>
    </message>
    <message>
      <source>A user's transcription of the OpenExplorer 3.7.0 operator table</source>
      <translation>用户转录的 OpenExplorer 3.7.0 算子表</translation>
    </message>
    <message>
      <source>A vector cannot be multiplied with a batch of matrices.</source>
      <translation>向量不能与一批矩阵相乘。</translation>
    </message>
    <message>
      <source>A vector cannot be multiplied with a matrix.</source>
      <translation>向量不能与矩阵相乘。</translation>
    </message>
    <message>
      <source>A vector is held as a column, so the axis -1 is the wrong one.</source>
      <translation>向量按列存放，因此轴 -1 会指向错误的轴。</translation>
    </message>
    <message>
      <source>A vector of a dynamic length may be held as a row or a column, which gives wrong values.</source>
      <translation>动态长度的向量可能被存为行或列，从而得出错误的值。</translation>
    </message>
    <message>
      <source>A vector of slopes may be applied to the channels in place of the last axis.</source>
      <translation>斜率向量可能被用于通道而不是最后一个轴。</translation>
    </message>
    <message>
      <source>A vector or scalar of indices is lost where its memory is reused from another tensor.</source>
      <translation>索引向量或标量若复用了另一个张量的内存，就会丢失。</translation>
    </message>
    <message>
      <source>A window that ceil_mode adds is averaged wrongly.</source>
      <translation>ceil_mode 额外产生的窗口，其平均值计算有误。</translation>
    </message>
    <message>
      <source>Above opset 13 it is read with the old meaning, which flattens all axes from “axis” on and takes 1 by default.</source>
      <translation>opset 高于 13 时按旧语义解读：从“axis”起的所有轴都会被展平，且其默认值为 1。</translation>
    </message>
    <message>
      <source>Above rank 4, the BPU takes a broadcast only if its axes merge into four.</source>
      <translation>秩大于 4 时，只有各轴能合并为四个，BPU 才支持广播。</translation>
    </message>
    <message>
      <source>Activations take no int32.</source>
      <translation>激活函数不支持 int32。</translation>
    </message>
    <message>
      <source>After a BPU node, the mapper puts it on the BPU at any size, and the compiler then fails beyond 4096 by 65536.</source>
      <translation>位于 BPU 节点之后时，无论尺寸多大，mapper 都会将其放到 BPU 上，而超过 4096×65536 时编译器会失败。</translation>
    </message>
    <message>
      <source>After a Conv, the slopes are taken to be one for each channel.</source>
      <translation>在 Conv 之后，斜率被当作每个通道一个。</translation>
    </message>
    <message>
      <source>After a convolution or pooling, it works only on images.</source>
      <translation>位于卷积或池化之后时，仅支持图像。</translation>
    </message>
    <message>
      <source>All inputs of a Conv are constant, and the importer cannot compute it. Fold it.</source>
      <translation>某个 Conv 的输入全为常量，而导入器无法计算它。请将其折叠。</translation>
    </message>
    <message>
      <source>All inputs of this node are constant, and the importer cannot compute it. Fold it.</source>
      <translation>此节点的输入全为常量，而导入器无法计算它。请将其折叠。</translation>
    </message>
    <message>
      <source>All steps must be 1.</source>
      <translation>所有步长必须为 1。</translation>
    </message>
    <message>
      <source>An Add may be fused into the 3-D Conv before it, which fails the run.</source>
      <translation>Add 可能被融合进它前面的三维 Conv，导致运行失败。</translation>
    </message>
    <message>
      <source>An Add may be fused into the Conv before it, which goes wrong with these operands.</source>
      <translation>Add 可能被融合进它前面的 Conv，而对这些操作数融合会出错。</translation>
    </message>
    <message>
      <source>An RMS norm with a Reciprocal is computed wrongly unless its scale is a vector along the last axis.</source>
      <translation>带 Reciprocal 的 RMS 归一化会算错，除非其缩放系数是沿最后一个轴的向量。</translation>
    </message>
    <message>
      <source>An attribute that the plugin needs is missing.</source>
      <translation>缺少插件所需的某个属性。</translation>
    </message>
    <message>
      <source>An average that leaves the padding out runs on the CPU.</source>
      <translation>不计入填充的平均运算在 CPU 上运行。</translation>
    </message>
    <message>
      <source>An axis that shrinks to 1 is sampled in its middle, not at its start.</source>
      <translation>缩小到 1 的轴在其中点采样，而不是在起点。</translation>
    </message>
    <message>
      <source>An empty constant cannot be the first value of a carried tensor.</source>
      <translation>空常量不能作为循环携带张量的初始值。</translation>
    </message>
    <message>
      <source>An empty input fails the run.</source>
      <translation>空输入会导致运行失败。</translation>
    </message>
    <message>
      <source>An empty input is refused.</source>
      <translation>空输入会被拒绝。</translation>
    </message>
    <message>
      <source>An empty result fails.</source>
      <translation>结果为空时会失败。</translation>
    </message>
    <message>
      <source>An image has four dimensions. Declare other inputs as featuremap.</source>
      <translation>图像有四个维度。请将其他输入声明为 featuremap。</translation>
    </message>
    <message>
      <source>An initializer has a type that MATLAB does not read.</source>
      <translation>MATLAB 无法读取某个初始化器的类型。</translation>
    </message>
    <message>
      <source>An initializer of this type fails the load, even if unused.</source>
      <translation>此类型的初始化器即使未被使用，也会导致加载失败。</translation>
    </message>
    <message>
      <source>An initializer of this type stops the import.</source>
      <translation>此类型的初始化器会导致导入中止。</translation>
    </message>
    <message>
      <source>An initializer that is also an input is not treated as a constant, which prevents fusion.</source>
      <translation>同时作为输入的初始化器不被视为常量，这会阻碍融合。</translation>
    </message>
    <message>
      <source>An input has a dimension without a size.</source>
      <translation>某个输入存在未指定大小的维度。</translation>
    </message>
    <message>
      <source>An input has a dynamic dimension. Pin it.</source>
      <translation>某个输入含动态维度。请将其固定。</translation>
    </message>
    <message>
      <source>An input must be a constant.</source>
      <translation>某个输入必须是常量。</translation>
    </message>
    <message>
      <source>An input of this type is refused.</source>
      <translation>此类型的输入会被拒绝。</translation>
    </message>
    <message>
      <source>An input that is a scalar cannot be reshaped.</source>
      <translation>标量输入不能改变形状。</translation>
    </message>
    <message>
      <source>An input that the parser needs as a constant is computed. Fold it.</source>
      <translation>解析器要求为常量的输入是计算得到的。请将其折叠。</translation>
    </message>
    <message>
      <source>An input's rank is unknown to ONNX Runtime, so the node runs on the CPU.</source>
      <translation>ONNX Runtime 无法确定某个输入的秩，因此该节点在 CPU 上运行。</translation>
    </message>
    <message>
      <source>An int8 constant may only be read by DequantizeLinear.</source>
      <translation>int8 常量只能由 DequantizeLinear 读取。</translation>
    </message>
    <message>
      <source>An integer bound or fill value is read as if its bits were a float.</source>
      <translation>整数的边界值或填充值会被按位当作浮点数读取。</translation>
    </message>
    <message>
      <source>An operator does not take {type}.</source>
      <translation>某个算子不支持 {type}。</translation>
    </message>
    <message>
      <source>An operator has neither an importer nor a plugin.</source>
      <translation>某个算子既没有导入器，也没有插件。</translation>
    </message>
    <message>
      <source>An operator is imported as a placeholder.</source>
      <translation>某个算子被导入为占位符。</translation>
    </message>
    <message>
      <source>An output that is folded while loading has no layer, and cannot be fetched.</source>
      <translation>加载时被折叠的输出没有对应的层，无法获取。</translation>
    </message>
    <message>
      <source>An output_shape fails the run.</source>
      <translation>指定 output_shape 会导致运行失败。</translation>
    </message>
    <message>
      <source>An uneven split by num_outputs fails.</source>
      <translation>按 num_outputs 进行不均匀拆分会失败。</translation>
    </message>
    <message>
      <source>Antialiasing and aspect ratio policies are ignored.</source>
      <translation>抗锯齿和宽高比策略会被忽略。</translation>
    </message>
    <message>
      <source>Antialiasing and aspect ratio policies are refused.</source>
      <translation>抗锯齿和宽高比策略会被拒绝。</translation>
    </message>
    <message>
      <source>Anywhere behind a QuantizeLinear, the engine takes the input of a MaxPool for 8-bit integers, unless its result is quantized.</source>
      <translation>在 QuantizeLinear 之后的任何位置，引擎都会把 MaxPool 的输入当作 8 位整数，除非其结果被量化。</translation>
    </message>
    <message>
      <source>Arithmetic on int64 runs on the CPU.</source>
      <translation>int64 的算术运算在 CPU 上运行。</translation>
    </message>
    <message>
      <source>At least one node must run on the BPU.</source>
      <translation>至少要有一个节点在 BPU 上运行。</translation>
    </message>
    <message>
      <source>At opset 13, Softmax needs rank 4. Use opset 12.</source>
      <translation>在 opset 13 下，Softmax 要求秩为 4。请使用 opset 12。</translation>
    </message>
    <message>
      <source>At rank 3 the HTP refuses this rounding.</source>
      <translation>秩为 3 时，HTP 会拒绝此取整方式。</translation>
    </message>
    <message>
      <source>At run time, the sizes of this node's inputs did not fit together.</source>
      <translation>运行时，此节点各输入的大小不匹配。</translation>
    </message>
    <message>
      <source>At the end of a model it runs on the ARM CPU.</source>
      <translation>位于模型末尾时，它在 ARM CPU 上运行。</translation>
    </message>
    <message>
      <source>At the model's opset, {op} has no attribute "{attribute}".</source>
      <translation>在模型的 opset 下，{op} 没有属性“{attribute}”。</translation>
    </message>
    <message>
      <source>Attention whose scores are quantized both before and after the Softmax crashes the compiler.</source>
      <translation>得分在 Softmax 前后都被量化的注意力会使编译器崩溃。</translation>
    </message>
    <message>
      <source>Axes and wrap padding are refused.</source>
      <translation>指定轴或使用 wrap 填充会被拒绝。</translation>
    </message>
    <message>
      <source>Axes and wrap padding fail.</source>
      <translation>指定轴或使用 wrap 填充会失败。</translation>
    </message>
    <message>
      <source>Axes given as an input are ignored, and all axes are reduced. Use opset 12 or lower.</source>
      <translation>以输入形式给出的轴会被忽略，所有轴都会被归约。请使用 opset 12 或更低版本。</translation>
    </message>
    <message>
      <source>Axes given as an input cannot be negative.</source>
      <translation>以输入形式给出的轴不能为负数。</translation>
    </message>
    <message>
      <source>Axes that are not constant are ignored, and all axes are reduced.</source>
      <translation>非常量的轴会被忽略，所有轴都会被归约。</translation>
    </message>
    <message>
      <source>Base and exponent must have one type.</source>
      <translation>底数和指数的类型必须相同。</translation>
    </message>
    <message>
      <source>Before opset 9, it takes no axes.</source>
      <translation>在 opset 9 之前，它不接受 axes。</translation>
    </message>
    <message>
      <source>Behaviour of the Deep Learning Toolbox Converter for ONNX, release not identified</source>
      <translation>Deep Learning Toolbox Converter for ONNX 的行为，版本不明</translation>
    </message>
    <message>
      <source>Behind a Slice, the end of the last axis can be padded with other values.</source>
      <translation>在 Slice 之后，最后一个轴的末端可能被填充为其他值。</translation>
    </message>
    <message>
      <source>Below opset 13 it needs a static shape.</source>
      <translation>opset 低于 13 时需要静态形状。</translation>
    </message>
    <message>
      <source>Below opset 7, broadcasting fails.</source>
      <translation>opset 低于 7 时广播会失败。</translation>
    </message>
    <message>
      <source>Between quantized tensors, the engine computes a sum in place of this operator.</source>
      <translation>在量化张量之间，引擎会用求和代替此算子。</translation>
    </message>
    <message>
      <source>Blocked quantization needs a zero point.</source>
      <translation>分块量化需要零点。</translation>
    </message>
    <message>
      <source>Both branches must give tensors of the same rank.</source>
      <translation>两个分支必须输出秩相同的张量。</translation>
    </message>
    <message>
      <source>Both directions must have the same activations.</source>
      <translation>两个方向必须使用相同的激活函数。</translation>
    </message>
    <message>
      <source>Boxes and scores must be floats.</source>
      <translation>边界框和分数必须是浮点数。</translation>
    </message>
    <message>
      <source>Boxes must be [batch, boxes, 4] or [batch, boxes, classes, 4], and scores [batch, boxes, classes].</source>
      <translation>边界框必须为 [batch, boxes, 4] 或 [batch, boxes, classes, 4]，分数必须为 [batch, boxes, classes]。</translation>
    </message>
    <message>
      <source>Boxes without area, as clipping to the image leaves them, suppress each other wherever they are.</source>
      <translation>面积为零的框（裁剪到图像范围内时会产生）无论位于何处都会相互抑制。</translation>
    </message>
    <message>
      <source>Branches of different ranks leave the rank of the result unknown, which the CPU plugin refuses.</source>
      <translation>各分支的秩不同会使结果的秩未知，CPU 插件会因此拒绝。</translation>
    </message>
    <message>
      <source>Broadcasting to a shape whose last axis has size 1 fails the run.</source>
      <translation>广播到最后一个轴大小为 1 的形状会使运行失败。</translation>
    </message>
    <message>
      <source>By nearest, the BPU enlarges at most 32 times.</source>
      <translation>使用 nearest 时，BPU 最多放大 32 倍。</translation>
    </message>
    <message>
      <source>By nearest, the BPU enlarges no more in height than in width.</source>
      <translation>使用 nearest 时，BPU 在高度方向的放大倍数不得大于宽度方向。</translation>
    </message>
    <message>
      <source>By nearest, the BPU only enlarges, in powers of 2.</source>
      <translation>使用 nearest 时，BPU 只能放大，且倍数须为 2 的幂。</translation>
    </message>
    <message>
      <source>C is not broadcast. It must have one element for each column, or the shape of the result.</source>
      <translation>C 不会被广播。它必须每列一个元素，或与结果形状相同。</translation>
    </message>
    <message>
      <source>Calibration met NaN in {given}. Check the calibration data and the ranges that the model's functions are defined on.</source>
      <translation>校准时在 {given} 中遇到 NaN。请检查校准数据以及模型中各函数的定义域。</translation>
    </message>
    <message>
      <source>Capital letters in the equation are not told apart.</source>
      <translation>方程中的大写字母不会被区分。</translation>
    </message>
    <message>
      <source>Clip takes only constant float32 bounds.</source>
      <translation>Clip 仅支持 float32 常量作为上下界。</translation>
    </message>
    <message>
      <source>Concat cannot work along the batch.</source>
      <translation>Concat 不能沿 batch 维拼接。</translation>
    </message>
    <message>
      <source>Constant weights must be floats.</source>
      <translation>常量权重必须是浮点数。</translation>
    </message>
    <message>
      <source>Conv works on one to three spatial axes.</source>
      <translation>Conv 支持一到三个空间轴。</translation>
    </message>
    <message>
      <source>Conversion from ONNX with pnnx, and ncnn on the CPU in float32. pnnx also ends well when it leaves an operator that ncnn has no layer for, so only loading the result tells. Conversion from TorchScript, the older onnx2ncnn and Vulkan are not covered.</source>
      <translation>用 pnnx 从 ONNX 转换，并在 CPU 上以 float32 运行 ncnn。即使留下了 ncnn 没有对应层的算子，pnnx 也会正常结束，因此只有加载结果才能确定。不涵盖从 TorchScript 转换、较旧的 onnx2ncnn 和 Vulkan。</translation>
    </message>
    <message>
      <source>Conversion with onnx2tf's flatbuffer_direct back end, and the float32 file in LiteRT's interpreter with XNNPACK. The version is that of onnx2tf. A node that it cannot convert becomes a custom operator, which fails only in LiteRT. Its TensorFlow back end, quantization and the other delegates are not covered.</source>
      <translation>用 onnx2tf 的 flatbuffer_direct 后端转换，并在启用 XNNPACK 的 LiteRT 解释器中运行 float32 文件。版本号指 onnx2tf 的版本。无法转换的节点会变成自定义算子，到 LiteRT 中才会失败。不涵盖其 TensorFlow 后端、量化和其他委托（delegate）。</translation>
    </message>
    <message>
      <source>Core ML could not load a part whose nodes had all passed.</source>
      <translation>某个部分的节点均已通过检查，但 Core ML 无法加载该部分。</translation>
    </message>
    <message>
      <source>Core ML refused a part whose nodes had all passed: {reason}</source>
      <translation>某个部分的节点均已通过检查，但 Core ML 拒绝了该部分：{reason}</translation>
    </message>
    <message>
      <source>Core ML takes no empty tensors.</source>
      <translation>Core ML 不支持空张量。</translation>
    </message>
    <message>
      <source>Coupled input and forget gates are refused.</source>
      <translation>耦合的输入门和遗忘门会被拒绝。</translation>
    </message>
    <message>
      <source>Cubic resizing and cropping fail.</source>
      <translation>三次插值缩放和裁剪会失败。</translation>
    </message>
    <message>
      <source>Cubic resizing by scales needs asymmetric coordinates.</source>
      <translation>按 scales 进行 cubic 缩放时，坐标模式必须为 asymmetric。</translation>
    </message>
    <message>
      <source>Cubic resizing changes only the last two axes.</source>
      <translation>三次插值缩放只能改变最后两个轴。</translation>
    </message>
    <message>
      <source>Cubic resizing crashes the compiler.</source>
      <translation>cubic 缩放会导致编译器崩溃。</translation>
    </message>
    <message>
      <source>Cubic sampling is refused.</source>
      <translation>三次插值采样会被拒绝。</translation>
    </message>
    <message>
      <source>D-Robotics RDK manual, supported operator list and toolchain FAQ (June 2026)</source>
      <translation>D-Robotics RDK 手册：算子支持列表和工具链常见问题（2026 年 6 月）</translation>
    </message>
    <message>
      <source>Dilations and further outputs are refused.</source>
      <translation>膨胀和额外输出会被拒绝。</translation>
    </message>
    <message>
      <source>Dilations are ignored.</source>
      <translation>膨胀率会被忽略。</translation>
    </message>
    <message>
      <source>Dividing a constant by a tensor runs on the CPU.</source>
      <translation>常量除以张量的运算在 CPU 上运行。</translation>
    </message>
    <message>
      <source>Each branch must have one output.</source>
      <translation>每个分支必须只有一个输出。</translation>
    </message>
    <message>
      <source>Edge padding of the last axis is computed wrongly.</source>
      <translation>最后一个轴的边缘填充计算有误。</translation>
    </message>
    <message>
      <source>Ellipses and diagonals are refused.</source>
      <translation>省略号和取对角线会被拒绝。</translation>
    </message>
    <message>
      <source>Empty tensors mostly fail.</source>
      <translation>空张量大多会导致失败。</translation>
    </message>
    <message>
      <source>Erf is known to pass only as part of a GELU that is spelt as PyTorch spells it.</source>
      <translation>目前仅知 Erf 作为 GELU 的一部分、且该 GELU 的写法与 PyTorch 一致时可以通过。</translation>
    </message>
    <message>
      <source>Every input after the first must be a constant.</source>
      <translation>除第一个输入外，其余输入都必须是常量。</translation>
    </message>
    <message>
      <source>Every input after the first must be constant.</source>
      <translation>除第一个输入外，其余输入都必须是常量。</translation>
    </message>
    <message>
      <source>External data is not read, and can crash the process.</source>
      <translation>外部数据不会被读取，还可能导致进程崩溃。</translation>
    </message>
    <message>
      <source>External data must lie inside the model's folder.</source>
      <translation>外部数据必须位于模型所在的文件夹内。</translation>
    </message>
    <message>
      <source>EyeLike needs a static shape.</source>
      <translation>EyeLike 需要静态形状。</translation>
    </message>
    <message>
      <source>Feeding an input that no node reads fails the run.</source>
      <translation>向没有节点读取的输入传入数据会导致运行失败。</translation>
    </message>
    <message>
      <source>From opset 13 to 17 the axes give wrong results.</source>
      <translation>在 opset 13 到 17 中，这些轴会得出错误的结果。</translation>
    </message>
    <message>
      <source>Gather cannot work along the batch.</source>
      <translation>Gather 不能沿 batch 维操作。</translation>
    </message>
    <message>
      <source>Gather gives floats, which a quantized operator cannot read.</source>
      <translation>Gather 给出的是浮点数，量化算子无法读取。</translation>
    </message>
    <message>
      <source>Gather is taken only where it amounts to a slice.</source>
      <translation>仅支持等价于切片的 Gather。</translation>
    </message>
    <message>
      <source>Gathering from a matrix of one row fails where its memory is reused from a larger tensor.</source>
      <translation>对只有一行的矩阵执行 Gather 时，若其内存复用自更大的张量，则会失败。</translation>
    </message>
    <message>
      <source>Generated code failed, in a layer that stands for the nodes from a {first} to a {last}.</source>
      <translation>生成代码运行失败，出错的层对应从 {first} 到 {last} 的节点。</translation>
    </message>
    <message>
      <source>Give scale_value or std_value, not both.</source>
      <translation>scale_value 和 std_value 只能指定其一。</translation>
    </message>
    <message>
      <source>Glow cannot load ONNX's type number {type}.</source>
      <translation>Glow 无法加载编号为 {type} 的 ONNX 类型。</translation>
    </message>
    <message>
      <source>Glow cannot load this tensor type.</source>
      <translation>Glow 无法加载此张量类型。</translation>
    </message>
    <message>
      <source>Glow does not read external data.</source>
      <translation>Glow 不读取外部数据。</translation>
    </message>
    <message>
      <source>Glow found no import with an empty domain; it does not accept the spelling ai.onnx.</source>
      <translation>Glow 未找到域为空的导入；它不接受 ai.onnx 这种写法。</translation>
    </message>
    <message>
      <source>Glow has no ONNX loader for {op}, on any back end.</source>
      <translation>Glow 在任何后端上都没有 {op} 的 ONNX 加载器。</translation>
    </message>
    <message>
      <source>Glow has no loader for this operator, even on constant inputs.</source>
      <translation>Glow 没有此算子的加载器，即使输入为常量也不行。</translation>
    </message>
    <message>
      <source>Glow has no loader for this operator.</source>
      <translation>Glow 没有此算子的加载器。</translation>
    </message>
    <message>
      <source>Grouped convolutions are built in for 2-D only.</source>
      <translation>分组卷积仅二维形式有内置层。</translation>
    </message>
    <message>
      <source>Hailo Model Zoo 2.18 and Hailo's forum advice on end nodes</source>
      <translation>Hailo Model Zoo 2.18 及 Hailo 论坛上关于结束节点的建议</translation>
    </message>
    <message>
      <source>Hailo's layer tables are not public, so this rests on users' logs and tests and on the model zoo. The parser matches groups of nodes, so a node that passes alone can fail in a model, and a parsed model may still not fit the chip. No size limits are known.</source>
      <translation>Hailo 的层支持表未公开，因此这里的依据是用户的日志、测试和 Model Zoo。解析器按节点组进行匹配，所以单独能通过的节点在模型中仍可能失败，解析成功的模型也可能超出芯片容量。大小限制均不详。</translation>
    </message>
    <message>
      <source>Harmless in a build without a GPU: the cause is in the other lines.</source>
      <translation>在没有 GPU 的构建中无害：原因在其他行中。</translation>
    </message>
    <message>
      <source>Harmless: the constant is widened.</source>
      <translation>无害：该常量会转为更宽的类型。</translation>
    </message>
    <message>
      <source>IR versions above 13 are refused.</source>
      <translation>高于 13 的 IR 版本会被拒绝。</translation>
    </message>
    <message>
      <source>IR versions above 9 are said to be refused, but no source confirms it.</source>
      <translation>据称高于 9 的 IR 版本会被拒绝，但没有来源证实。</translation>
    </message>
    <message>
      <source>IR versions above 9 give a warning.</source>
      <translation>高于 9 的 IR 版本会引发警告。</translation>
    </message>
    <message>
      <source>If is inlined while loading, so its condition must be constant.</source>
      <translation>If 在加载时会被内联，因此其条件必须是常量。</translation>
    </message>
    <message>
      <source>If the node ends up on the BPU, the compiler crashes on an operand that all samples and channels share.</source>
      <translation>若该节点最终落在 BPU 上，编译器会因所有样本和通道共用的操作数而崩溃。</translation>
    </message>
    <message>
      <source>If the node ends up on the BPU, the compiler crashes on the maximum of a whole signal or column.</source>
      <translation>若该节点最终落在 BPU 上，编译器会在求整个信号或整列的最大值时崩溃。</translation>
    </message>
    <message>
      <source>If the node ends up on the CPU, storage_order and extrapolation_value are refused, whatever their values.</source>
      <translation>如果该节点最终落在 CPU 上，storage_order 和 extrapolation_value 无论取何值都会被拒绝。</translation>
    </message>
    <message>
      <source>In one dimension, the first pad is taken for both ends.</source>
      <translation>在一维情况下，第一个填充值会被用于两端。</translation>
    </message>
    <message>
      <source>In reverse, the last state is taken from the wrong end.</source>
      <translation>反向运行时，最终状态会取自错误的一端。</translation>
    </message>
    <message>
      <source>Indices that are computed at run time are looked up on the CPU.</source>
      <translation>运行时才计算出的索引在 CPU 上查找。</translation>
    </message>
    <message>
      <source>Indices that are computed at run time fail.</source>
      <translation>运行时计算的索引会导致失败。</translation>
    </message>
    <message>
      <source>Inputs after the second are ignored.</source>
      <translation>第二个之后的输入会被忽略。</translation>
    </message>
    <message>
      <source>Inside a Loop, a shape must not change from turn to turn.</source>
      <translation>在 Loop 内部，形状在各次迭代间不得改变。</translation>
    </message>
    <message>
      <source>Integers are divided as float16, so the remainder is wrong above 2048.</source>
      <translation>整数按 float16 相除，因此超过 2048 时余数是错的。</translation>
    </message>
    <message>
      <source>Integers are divided as floats.</source>
      <translation>整数会按浮点数相除。</translation>
    </message>
    <message>
      <source>It becomes a Conv, which takes no integers.</source>
      <translation>它会变成 Conv，而 Conv 不接受整数。</translation>
    </message>
    <message>
      <source>It becomes a Div on the CPU.</source>
      <translation>会转为 CPU 上的 Div。</translation>
    </message>
    <message>
      <source>It cannot be both strided and dilated.</source>
      <translation>步长和膨胀率不能同时大于 1。</translation>
    </message>
    <message>
      <source>It cannot be quantized to int8. The provider claims the node anyway, and no session can be made.</source>
      <translation>它不能量化为 int8。执行提供程序仍会认领该节点，因而无法创建会话。</translation>
    </message>
    <message>
      <source>It cannot compare bool tensors.</source>
      <translation>它不能比较 bool 张量。</translation>
    </message>
    <message>
      <source>It cannot give 4-bit floats.</source>
      <translation>无法输出 4 位浮点数。</translation>
    </message>
    <message>
      <source>It cannot give a scalar.</source>
      <translation>不能输出标量。</translation>
    </message>
    <message>
      <source>It cannot give float64.</source>
      <translation>无法输出 float64。</translation>
    </message>
    <message>
      <source>It casts only a node's result, among float32, float16, int32 and int64.</source>
      <translation>只能转换节点的结果，且仅限于 float32、float16、int32 和 int64 之间。</translation>
    </message>
    <message>
      <source>It converts only for batch 1, without softcap and with full rotation, and its values differed from ONNX Runtime's.</source>
      <translation>仅在批大小为 1、无 softcap 且完整旋转时可以转换，且所得结果与 ONNX Runtime 不一致。</translation>
    </message>
    <message>
      <source>It converts only where the sequence can be removed altogether.</source>
      <translation>仅在序列可被完全消除时才能转换。</translation>
    </message>
    <message>
      <source>It does not take int32.</source>
      <translation>它不接受 int32。</translation>
    </message>
    <message>
      <source>It has an importer, but every conformance case failed.</source>
      <translation>有对应的导入器，但所有一致性测试用例均失败。</translation>
    </message>
    <message>
      <source>It is evaluated while loading and needs constant inputs.</source>
      <translation>在加载时求值，需要常量输入。</translation>
    </message>
    <message>
      <source>It is imported as a placeholder, which raises an error until you write the function yourself.</source>
      <translation>会被导入为占位符，在自行编写该函数之前会一直报错。</translation>
    </message>
    <message>
      <source>It is imported as generated MATLAB code, not as a built-in layer.</source>
      <translation>会被导入为生成的 MATLAB 代码，而非内置层。</translation>
    </message>
    <message>
      <source>It is known to pass only as part of a layer normalization.</source>
      <translation>目前仅知作为层归一化的一部分时可以通过。</translation>
    </message>
    <message>
      <source>It is listed for the CPU, although older chips run it on the BPU with a scalar exponent.</source>
      <translation>被列为 CPU 算子，不过在指数为标量时，较早的芯片会在 BPU 上运行它。</translation>
    </message>
    <message>
      <source>It is listed only in the expanded form that PyTorch exports.</source>
      <translation>列表中只有 PyTorch 导出的展开形式。</translation>
    </message>
    <message>
      <source>It is lowered for one axis only, or for the height and width of an image.</source>
      <translation>仅在作用于单个轴或图像的高和宽时才能转为底层算子。</translation>
    </message>
    <message>
      <source>It is taken only as the vendor's custom operator, exported with horizon_nn.torch.export_onnx.</source>
      <translation>只能作为厂商的自定义算子使用，须用 horizon_nn.torch.export_onnx 导出。</translation>
    </message>
    <message>
      <source>It is taken only over the channels, with keepdims.</source>
      <translation>仅支持沿通道进行，且需启用 keepdims。</translation>
    </message>
    <message>
      <source>It loads, but only the Interpreter has a kernel for it.</source>
      <translation>可以加载，但只有 Interpreter 有对应的内核。</translation>
    </message>
    <message>
      <source>It makes no 8-bit integers.</source>
      <translation>不能生成 8 位整数。</translation>
    </message>
    <message>
      <source>It may leave the NPU, which interpolates by whole factors up to 8 and without align_corners.</source>
      <translation>可能无法在 NPU 上运行：NPU 只支持不超过 8 的整数倍插值，且不支持 align_corners。</translation>
    </message>
    <message>
      <source>It may leave the NPU, which pools with strides up to 8 and pads up to 7.</source>
      <translation>可能无法在 NPU 上运行：NPU 池化的步长最大为 8，填充最大为 7。</translation>
    </message>
    <message>
      <source>It may leave the NPU, which slices with step 1.</source>
      <translation>可能无法在 NPU 上运行：NPU 只支持步长为 1 的切片。</translation>
    </message>
    <message>
      <source>It may leave the NPU, which takes an inner dimension up to 8192.</source>
      <translation>可能无法在 NPU 上运行：NPU 支持的内维最大为 8192。</translation>
    </message>
    <message>
      <source>It may leave the NPU, which takes the exponents 0, 1, 2, 3, 0.5 and -0.5.</source>
      <translation>可能无法在 NPU 上运行：NPU 支持的指数为 0、1、2、3、0.5 和 -0.5。</translation>
    </message>
    <message>
      <source>It needs a scale and bias for each channel.</source>
      <translation>每个通道都需要缩放系数和偏置。</translation>
    </message>
    <message>
      <source>It needs a scale.</source>
      <translation>它需要缩放系数。</translation>
    </message>
    <message>
      <source>It needs a static shape.</source>
      <translation>需要静态形状。</translation>
    </message>
    <message>
      <source>It needs rank 2 or more, and at opset 13 exactly 4.</source>
      <translation>秩至少为 2，在 opset 13 下必须恰好为 4。</translation>
    </message>
    <message>
      <source>It needs rank 2 or more.</source>
      <translation>秩必须至少为 2。</translation>
    </message>
    <message>
      <source>It needs rank 4 or more.</source>
      <translation>秩必须至少为 4。</translation>
    </message>
    <message>
      <source>It needs rank 4, and the sequence on axis 2.</source>
      <translation>秩必须为 4，且序列位于轴 2。</translation>
    </message>
    <message>
      <source>It normalises one axis, whereas opsets below 13 mean all axes from that one on.</source>
      <translation>只对一个轴归一化，而低于 13 的 opset 的语义是对从该轴起的所有轴归一化。</translation>
    </message>
    <message>
      <source>It parses, but the builder has no kernel for it.</source>
      <translation>可以解析，但构建器没有对应的内核。</translation>
    </message>
    <message>
      <source>It passes in some contexts and is refused in others, and the limits are not known.</source>
      <translation>在某些上下文中可以通过，在另一些中会被拒绝，具体限制不详。</translation>
    </message>
    <message>
      <source>It quantizes float32 or int32 to 8 bits.</source>
      <translation>仅支持将 float32 或 int32 量化为 8 位。</translation>
    </message>
    <message>
      <source>It quantizes to int8 in place of uint8, so the upper half of the range is lost.</source>
      <translation>会量化为 int8 而非 uint8，因此取值范围的上半部分会丢失。</translation>
    </message>
    <message>
      <source>It runs on the ARM CPU unless the config names it in run_on_bpu.</source>
      <translation>在 ARM CPU 上运行，除非已列入配置的 run_on_bpu。</translation>
    </message>
    <message>
      <source>It runs on the ARM CPU.</source>
      <translation>在 ARM CPU 上运行。</translation>
    </message>
    <message>
      <source>It runs on the CPU, and is best left there, since its sums and scales can lie outside the range of float16.</source>
      <translation>它在 CPU 上运行，而且最好留在那里，因为其累加和与缩放系数可能超出 float16 的范围。</translation>
    </message>
    <message>
      <source>It runs on the CPU, unless the compiler fuses it into an NPU operator.</source>
      <translation>在 CPU 上运行，除非编译器将其融合进 NPU 算子。</translation>
    </message>
    <message>
      <source>It runs on the CPU, where the table stays packed. The HTP takes only a table of floats.</source>
      <translation>它在 CPU 上运行，表在那里保持打包。HTP 只接受浮点表。</translation>
    </message>
    <message>
      <source>It runs on the CPU.</source>
      <translation>在 CPU 上运行。</translation>
    </message>
    <message>
      <source>It runs on the CPU. The HTP takes weights in blocks only in a MatMulNBits.</source>
      <translation>它在 CPU 上运行。HTP 只在 MatMulNBits 中接受分块权重。</translation>
    </message>
    <message>
      <source>It takes a mask or is causal, not both.</source>
      <translation>支持掩码或因果模式，但不能同时使用。</translation>
    </message>
    <message>
      <source>It takes a tensor and a scale, and has at most two outputs.</source>
      <translation>它接受一个张量和一个缩放系数，最多有两个输出。</translation>
    </message>
    <message>
      <source>It takes boxes, scores and optionally anchors, and has four outputs.</source>
      <translation>它接受边界框、分数和可选的锚框，有四个输出。</translation>
    </message>
    <message>
      <source>It takes float32, float16 or int64.</source>
      <translation>支持 float32、float16 或 int64。</translation>
    </message>
    <message>
      <source>It takes no bool input.</source>
      <translation>不支持 bool 输入。</translation>
    </message>
    <message>
      <source>It takes no int32, to which this release also narrows int64.</source>
      <translation>不支持 int32，而此版本还会将 int64 收窄为 int32。</translation>
    </message>
    <message>
      <source>It takes no int8.</source>
      <translation>不支持 int8。</translation>
    </message>
    <message>
      <source>It takes no integers.</source>
      <translation>不支持整数。</translation>
    </message>
    <message>
      <source>It takes one or two spatial axes, and a constant bias.</source>
      <translation>支持一个或两个空间轴，且偏置必须是常量。</translation>
    </message>
    <message>
      <source>It takes one scale for the whole tensor, not one for each channel.</source>
      <translation>仅支持整个张量共用一个缩放系数，不支持每通道一个。</translation>
    </message>
    <message>
      <source>It takes only float32, int32 and int8.</source>
      <translation>仅支持 float32、int32 和 int8。</translation>
    </message>
    <message>
      <source>It takes only float32.</source>
      <translation>仅支持 float32。</translation>
    </message>
    <message>
      <source>It takes only floats.</source>
      <translation>仅支持浮点数。</translation>
    </message>
    <message>
      <source>It takes only floats. The provider claims the node anyway, and no session can be made.</source>
      <translation>仅支持浮点数。提供程序仍会接管该节点，导致无法创建会话。</translation>
    </message>
    <message>
      <source>It takes only four-dimensional tensors.</source>
      <translation>仅支持四维张量。</translation>
    </message>
    <message>
      <source>It takes only tensors of four or five dimensions.</source>
      <translation>仅支持四维或五维张量。</translation>
    </message>
    <message>
      <source>It takes rank 5 at most.</source>
      <translation>它最多接受秩 5。</translation>
    </message>
    <message>
      <source>It takes ranks 3 and 4.</source>
      <translation>支持的秩为 3 和 4。</translation>
    </message>
    <message>
      <source>It takes ranks 3 to 5.</source>
      <translation>支持的秩为 3 到 5。</translation>
    </message>
    <message>
      <source>It takes ranks up to 4.</source>
      <translation>支持的秩最大为 4。</translation>
    </message>
    <message>
      <source>It takes tensors of at most four dimensions.</source>
      <translation>支持的张量最多为四维。</translation>
    </message>
    <message>
      <source>It takes two inputs or more.</source>
      <translation>需要至少两个输入。</translation>
    </message>
    <message>
      <source>It works on one or two spatial axes.</source>
      <translation>支持一个或两个空间轴。</translation>
    </message>
    <message>
      <source>It works on one to three spatial axes.</source>
      <translation>支持一到三个空间轴。</translation>
    </message>
    <message>
      <source>It works on two or three spatial axes.</source>
      <translation>支持两个或三个空间轴。</translation>
    </message>
    <message>
      <source>It works only as the vendor's custom operator.</source>
      <translation>只能作为厂商的自定义算子使用。</translation>
    </message>
    <message>
      <source>Its plugin asks for the GPU while parsing, so a build on a machine without one fails.</source>
      <translation>其插件在解析时就要访问 GPU，因此在没有 GPU 的机器上构建会失败。</translation>
    </message>
    <message>
      <source>Its scale and zero point are ignored; they come from the input's type.</source>
      <translation>其缩放系数和零点会被忽略，实际取自输入的类型。</translation>
    </message>
    <message>
      <source>K is at most 3840.</source>
      <translation>K 最大为 3840。</translation>
    </message>
    <message>
      <source>K is at most {limit}.</source>
      <translation>K 最大为 {limit}。</translation>
    </message>
    <message>
      <source>Keys and values must have the same shape.</source>
      <translation>键和值的形状必须相同。</translation>
    </message>
    <message>
      <source>Keys that are split into heads give wrong values together with a bias.</source>
      <translation>已按头拆分的键与偏置同时使用时结果错误。</translation>
    </message>
    <message>
      <source>Linear needs rank 4, and nearest rank 3 to 6.</source>
      <translation>linear 要求秩为 4，nearest 要求秩为 3 到 6。</translation>
    </message>
    <message>
      <source>Linear resizing changes only the last three axes.</source>
      <translation>线性插值缩放只能改变最后三个轴。</translation>
    </message>
    <message>
      <source>Linear resizing of three axes is computed wrongly.</source>
      <translation>对三个轴进行 linear 缩放时计算有误。</translation>
    </message>
    <message>
      <source>Linear takes half-pixel coordinates or aligned corners, and asymmetric ones only with sizes in place of scales.</source>
      <translation>linear 支持半像素坐标或角点对齐；仅在用 sizes 代替 scales 时才支持 asymmetric 坐标。</translation>
    </message>
    <message>
      <source>LiteRT has no {op} kernel for {type}.</source>
      <translation>LiteRT 没有适用于 {type} 的 {op} 内核。</translation>
    </message>
    <message>
      <source>Looking up a table of uint8 gives wrong values or crashes the compiler. A table of int8 works.</source>
      <translation>查 uint8 的表会得到错误的值或使编译器崩溃。int8 的表可以使用。</translation>
    </message>
    <message>
      <source>Loop is unrolled while loading, so its count and condition must be constant.</source>
      <translation>Loop 在加载时会被展开，因此其次数和条件必须是常量。</translation>
    </message>
    <message>
      <source>MATLAB does not read external data. Embed it.</source>
      <translation>MATLAB 不读取外部数据。请将其嵌入模型。</translation>
    </message>
    <message>
      <source>MATLAB does not read external data. Newer builds say so; older ones fail with “Error using reshape”.</source>
      <translation>MATLAB 不读取外部数据。较新的版本会明确提示，较旧的版本则报错“Error using reshape”。</translation>
    </message>
    <message>
      <source>MNN 3.6.1, converting and running test models</source>
      <translation>MNN 3.6.1，转换并运行测试模型</translation>
    </message>
    <message>
      <source>MNN could not work out the shape of {name}.</source>
      <translation>MNN 无法推断 {name} 的形状。</translation>
    </message>
    <message>
      <source>MNNConvert with its default settings, and MNN's Module interface on the CPU. It computes 64-bit integers in 32 bits. The GPU and NPU back ends are not covered.</source>
      <translation>使用默认设置的 MNNConvert，以及 CPU 上 MNN 的 Module 接口。它以 32 位计算 64 位整数。不涵盖 GPU 和 NPU 后端。</translation>
    </message>
    <message>
      <source>Measured with hb_mapper checker, without a board; most size limits come from the vendor's table. A node that meets every BPU rule is eligible, but the mapper may still leave it on the CPU beside its neighbours. A model needs at least one BPU node, which is not checked.</source>
      <translation>使用 hb_mapper checker 实测，未使用开发板；大多数尺寸限制取自厂商的表格。满足全部 BPU 规则的节点可以放到 BPU 上，但 mapper 仍可能将其与相邻节点一起留在 CPU 上。模型至少需要一个 BPU 节点，此项未作检查。</translation>
    </message>
    <message>
      <source>Measured with hb_mapper checker, without a board; most size limits come from the vendor's table. A node that meets every BPU rule is eligible, but the mapper often leaves it on the CPU unless a convolution comes before or after it. A model needs at least one BPU node, which is not checked.</source>
      <translation>使用 hb_mapper checker 实测，未使用开发板；大多数尺寸限制取自厂商的表格。满足全部 BPU 规则的节点可以放到 BPU 上，但除非其前或其后有卷积，否则 mapper 常会将其留在 CPU 上。模型至少需要一个 BPU 节点，此项未作检查。</translation>
    </message>
    <message>
      <source>Measured with the HTP back end for Snapdragon 8 Gen 3, without a device; limits of size and memory are not covered, nor are the rounding of float16 and negative indices that are computed at run time, which the HTP gets wrong. A declined node runs on the CPU provider, as do by design the QuantizeLinear of an input and the DequantizeLinear of an output. The SDK's qnn-onnx-converter is another toolchain.</source>
      <translation>使用面向 Snapdragon 8 Gen 3 的 HTP 后端测得，未使用设备；不涵盖大小和内存的限制，也不涵盖 float16 的舍入，以及 HTP 会算错的、运行时才算出的负索引。被拒绝的节点在 CPU 执行提供程序上运行，输入的 QuantizeLinear 和输出的 DequantizeLinear 按设计也是如此。SDK 的 qnn-onnx-converter 是另一个工具链。</translation>
    </message>
    <message>
      <source>More than 20 turns need -loop-unroll-limit.</source>
      <translation>迭代超过 20 次需要指定 -loop-unroll-limit。</translation>
    </message>
    <message>
      <source>Most kernels start at opset 7.</source>
      <translation>大多数内核从 opset 7 起提供。</translation>
    </message>
    <message>
      <source>Multiplying a tensor by its own transpose crashes the compiler.</source>
      <translation>张量与自身的转置相乘会导致编译器崩溃。</translation>
    </message>
    <message>
      <source>NXP community thread on a constant that was not found, August 2021</source>
      <translation>NXP 社区中关于找不到常量的讨论帖，2021 年 8 月</translation>
    </message>
    <message>
      <source>Naming every axis crashes the process.</source>
      <translation>指定全部轴会导致进程崩溃。</translation>
    </message>
    <message>
      <source>Narrow integers load as quantized types and cannot be cast.</source>
      <translation>低位宽整数会被加载为量化类型，无法进行类型转换。</translation>
    </message>
    <message>
      <source>Nearest is known to be right only with asymmetric coordinates, rounding down.</source>
      <translation>目前仅知 nearest 在使用 asymmetric 坐标并向下取整时结果正确。</translation>
    </message>
    <message>
      <source>Nearest needs asymmetric coordinates, rounding down.</source>
      <translation>nearest 需要使用 asymmetric 坐标并向下取整。</translation>
    </message>
    <message>
      <source>Negative indices give wrong values.</source>
      <translation>负索引会得出错误的值。</translation>
    </message>
    <message>
      <source>Negative integers become false.</source>
      <translation>负整数会变成 false。</translation>
    </message>
    <message>
      <source>Negative pads are refused.</source>
      <translation>负的填充会被拒绝。</translation>
    </message>
    <message>
      <source>Negative pads fail.</source>
      <translation>填充为负时会失败。</translation>
    </message>
    <message>
      <source>Negative steps mostly fail.</source>
      <translation>步长为负时大多会失败。</translation>
    </message>
    <message>
      <source>Neither the BPU nor the CPU kernel dilates a pool.</source>
      <translation>BPU 和 CPU 内核都不支持膨胀池化。</translation>
    </message>
    <message>
      <source>No Reshape node is at fault. MATLAB failed to read an initializer, because this release does not open external data files. Embed the data.</source>
      <translation>问题不在任何 Reshape 节点。此版本的 MATLAB 不会打开外部数据文件，因此未能读取某个初始化器。请嵌入数据。</translation>
    </message>
    <message>
      <source>No dimension may exceed 16384.</source>
      <translation>任何维度都不得超过 16384。</translation>
    </message>
    <message>
      <source>No earlier node produces the tensor {tensor}. Sort the nodes.</source>
      <translation>前面没有节点生成张量 {tensor}。请对节点排序。</translation>
    </message>
    <message>
      <source>No earlier node produces {tensor}.</source>
      <translation>前面没有节点生成 {tensor}。</translation>
    </message>
    <message>
      <source>No node would run on the BPU, and the mapper refuses such a model.</source>
      <translation>没有任何节点会在 BPU 上运行，mapper 会拒绝这样的模型。</translation>
    </message>
    <message>
      <source>No public source says whether the parser takes this operator.</source>
      <translation>没有公开资料说明解析器是否支持此算子。</translation>
    </message>
    <message>
      <source>Node names must be unique.</source>
      <translation>节点名称必须唯一。</translation>
    </message>
    <message>
      <source>Nodes are imported as placeholders: {reason}</source>
      <translation>节点被导入为占位符：{reason}</translation>
    </message>
    <message>
      <source>Nodes in subgraphs stay on the CPU unless EnableOnSubgraphs is set.</source>
      <translation>除非设置了 EnableOnSubgraphs，否则子图中的节点会留在 CPU 上。</translation>
    </message>
    <message>
      <source>Nodes load in file order, and nothing before this one produces {tensor}.</source>
      <translation>节点按文件中的顺序加载，而此节点之前没有节点生成 {tensor}。</translation>
    </message>
    <message>
      <source>None of the first three inputs may be a constant.</source>
      <translation>前三个输入都不能是常量。</translation>
    </message>
    <message>
      <source>Nothing produces {tensor}.</source>
      <translation>没有节点生成 {tensor}。</translation>
    </message>
    <message>
      <source>ONNX Runtime 1.24 refuses opsets above 25.</source>
      <translation>ONNX Runtime 1.24 拒绝高于 25 的 opset。</translation>
    </message>
    <message>
      <source>ONNX Runtime 1.24.1, operator builders of the CoreML execution provider</source>
      <translation>ONNX Runtime 1.24.1，CoreML 执行提供程序的算子构建器</translation>
    </message>
    <message>
      <source>ONNX Runtime 1.24.1, operator builders of the QNN execution provider</source>
      <translation>ONNX Runtime 1.24.1，QNN 执行提供程序的算子构建器</translation>
    </message>
    <message>
      <source>ONNX Runtime 1.26, loading test models</source>
      <translation>ONNX Runtime 1.26，加载测试模型</translation>
    </message>
    <message>
      <source>ONNX Runtime aborts when it moves a Transpose through a Reshape to rank 1, on its way to another Transpose.</source>
      <translation>ONNX Runtime 把 Transpose 移过一个变为秩 1 的 Reshape、再移向另一个 Transpose 时会中止。</translation>
    </message>
    <message>
      <source>ONNX Runtime found this node invalid.</source>
      <translation>ONNX Runtime 判定此节点无效。</translation>
    </message>
    <message>
      <source>ONNX Runtime withdrew this operator at opset 10.</source>
      <translation>ONNX Runtime 已在 opset 10 中移除此算子。</translation>
    </message>
    <message>
      <source>ONNX Runtime's kernel registry and load behaviour</source>
      <translation>ONNX Runtime 的内核注册表和加载行为</translation>
    </message>
    <message>
      <source>ONNX Runtime's manual for the QNN execution provider</source>
      <translation>ONNX Runtime 的 QNN 执行提供程序手册</translation>
    </message>
    <message>
      <source>ONNX Runtime's own checks, for ModelFormat=MLProgram; the default NeuralNetwork format takes fewer operators. A refused node runs on the CPU provider. Core ML decides by itself what reaches the Neural Engine. coremltools is another toolchain.</source>
      <translation>ONNX Runtime 自身的检查，针对 ModelFormat=MLProgram；默认的 NeuralNetwork 格式支持的算子较少。被拒绝的节点由 CPU 提供程序运行。哪些内容交给 Neural Engine 由 Core ML 自行决定。coremltools 是另一个工具链。</translation>
    </message>
    <message>
      <source>ONNX checker and shape inference, which most toolchains run first</source>
      <translation>ONNX 检查器和形状推断，大多数工具链会先运行它们</translation>
    </message>
    <message>
      <source>Of two outputs that are the same tensor, the toolkit keeps only one.</source>
      <translation>两个输出若是同一个张量，工具包只保留其中一个。</translation>
    </message>
    <message>
      <source>On quantized tensors, only a second operand that is constant or one value for each channel is broadcast, and only for a batch of 1.</source>
      <translation>对量化张量，只有为常量或每通道一个值的第二个操作数才会被广播，且仅限批大小为 1。</translation>
    </message>
    <message>
      <source>On quantized tensors, the result gets the shape of the first operand, whose rank is too low.</source>
      <translation>对量化张量，结果会取第一个操作数的形状，而它的秩太低。</translation>
    </message>
    <message>
      <source>On the CPU, padding must be the same on both sides.</source>
      <translation>在 CPU 上，两侧的填充必须相同。</translation>
    </message>
    <message>
      <source>One of the toolchain's own rewrites failed on this node.</source>
      <translation>工具链自身的某项改写在此节点上失败。</translation>
    </message>
    <message>
      <source>One release's checker refused IR versions above 9.</source>
      <translation>某个版本的检查器曾拒绝高于 9 的 IR 版本。</translation>
    </message>
    <message>
      <source>One team's measurements on Dataflow Compiler 5.x, a hint only for Hailo-8</source>
      <translation>某团队在 Dataflow Compiler 5.x 上的实测，对 Hailo-8 仅供参考</translation>
    </message>
    <message>
      <source>One user's compile tests on Dataflow Compiler 3.32</source>
      <translation>某用户在 Dataflow Compiler 3.32 上的编译测试</translation>
    </message>
    <message>
      <source>Only 2-D sampling works.</source>
      <translation>仅二维采样可用。</translation>
    </message>
    <message>
      <source>Only QuantizeLinear and DequantizeLinear convert to and from this type.</source>
      <translation>只有 QuantizeLinear 和 DequantizeLinear 能转换到此类型或从此类型转出。</translation>
    </message>
    <message>
      <source>Only a few forms of matrix product are taken; others run on the CPU.</source>
      <translation>仅支持少数几种矩阵乘法形式，其余在 CPU 上运行。</translation>
    </message>
    <message>
      <source>Only a forward LSTM with constant weights is built in.</source>
      <translation>仅权重为常量的正向 LSTM 有内置层。</translation>
    </message>
    <message>
      <source>Only a warning: opset {version} is translated as {limit}.</source>
      <translation>仅为警告：opset {version} 会按 {limit} 转换。</translation>
    </message>
    <message>
      <source>Only a warning: the model has IR version {version}, and this release knows {limit}.</source>
      <translation>仅为警告：模型的 IR 版本为 {version}，而此版本支持到 {limit}。</translation>
    </message>
    <message>
      <source>Only a warning: the parser skips its own simplification. It does not mean that the model is over 2 GB.</source>
      <translation>仅为警告：解析器会跳过自带的简化。这并不表示模型超过了 2 GB。</translation>
    </message>
    <message>
      <source>Only asymmetric coordinates load, and nearest must round down.</source>
      <translation>仅 asymmetric 坐标可以加载，且 nearest 必须向下取整。</translation>
    </message>
    <message>
      <source>Only constant padding is lowered.</source>
      <translation>只有常量填充才能转为底层算子。</translation>
    </message>
    <message>
      <source>Only flattening an image is built in; this is imported as generated code.</source>
      <translation>仅图像展平有内置层；此节点会被导入为生成代码。</translation>
    </message>
    <message>
      <source>Only float32 tensors are quantized for the BPU.</source>
      <translation>只有 float32 张量会被量化以供 BPU 使用。</translation>
    </message>
    <message>
      <source>Only int8 weights with a zero point of 0 are known to work.</source>
      <translation>已知只有零点为 0 的 int8 权重可用。</translation>
    </message>
    <message>
      <source>Only linear sampling is taken, and reflection only with aligned corners.</source>
      <translation>仅支持线性采样，且仅在角点对齐时支持反射。</translation>
    </message>
    <message>
      <source>Only nearest and linear are known to work.</source>
      <translation>目前仅知 nearest 和 linear 可用。</translation>
    </message>
    <message>
      <source>Only nearest upsampling at rank 4 or 5 loads.</source>
      <translation>仅秩为 4 或 5 的最近邻上采样可以加载。</translation>
    </message>
    <message>
      <source>Only one axis can be added at a time.</source>
      <translation>一次只能添加一个轴。</translation>
    </message>
    <message>
      <source>Only one or two axes can be pooled.</source>
      <translation>只能对一个或两个轴池化。</translation>
    </message>
    <message>
      <source>Only opsets 11 to 17 are reported to work.</source>
      <translation>据报告，仅 opset 11 到 17 可用。</translation>
    </message>
    <message>
      <source>Only symmetric quantization works: zero points must be 0.</source>
      <translation>仅对称量化可用：零点必须为 0。</translation>
    </message>
    <message>
      <source>Only the 2-D form converts.</source>
      <translation>仅二维形式可以转换。</translation>
    </message>
    <message>
      <source>Only the 2-D form gives indices.</source>
      <translation>只有二维形式才给出索引。</translation>
    </message>
    <message>
      <source>Only the 2-D form is known to work.</source>
      <translation>目前仅知二维形式可用。</translation>
    </message>
    <message>
      <source>Only the 2-D form is taken.</source>
      <translation>仅支持二维形式。</translation>
    </message>
    <message>
      <source>Only the 2-D form loads.</source>
      <translation>仅二维形式可以加载。</translation>
    </message>
    <message>
      <source>Only the 2-D form works.</source>
      <translation>仅二维形式可用。</translation>
    </message>
    <message>
      <source>Only the attribute “value” is read, not value_int and its kin.</source>
      <translation>只读取属性“value”，不读取 value_int 等同类属性。</translation>
    </message>
    <message>
      <source>Only the first output exists.</source>
      <translation>只有第一个输出。</translation>
    </message>
    <message>
      <source>Only the first output is available.</source>
      <translation>仅第一个输出可用。</translation>
    </message>
    <message>
      <source>Only the first output is produced.</source>
      <translation>只会生成第一个输出。</translation>
    </message>
    <message>
      <source>Only the forward direction with linear_before_reset gives right values.</source>
      <translation>仅在方向为正向且启用 linear_before_reset 时结果正确。</translation>
    </message>
    <message>
      <source>Only the height and width of an image are resized, with scales or sizes for all four axes.</source>
      <translation>只能缩放图像的高和宽，且 scales 或 sizes 须涵盖全部四个轴。</translation>
    </message>
    <message>
      <source>Only the height and width of an image can be padded by reflection or by the edge.</source>
      <translation>只有图像的高和宽可以使用反射填充或边缘填充。</translation>
    </message>
    <message>
      <source>Only the last two axes are resized, by nearest or linear, without antialiasing.</source>
      <translation>只能以 nearest 或 linear 缩放最后两个轴，且不支持抗锯齿。</translation>
    </message>
    <message>
      <source>Only the leading outputs of {op} are available.</source>
      <translation>{op} 仅靠前的输出可用。</translation>
    </message>
    <message>
      <source>Only the linear mode is taken.</source>
      <translation>仅支持 linear 模式。</translation>
    </message>
    <message>
      <source>Only the spatial axes are resized, in the four common coordinate modes, without antialiasing.</source>
      <translation>只能以四种常见的坐标模式缩放空间轴，且不支持抗锯齿。</translation>
    </message>
    <message>
      <source>Only weights may have a scale for each channel.</source>
      <translation>只有权重可以每通道一个缩放系数。</translation>
    </message>
    <message>
      <source>OpenCV 4.12 and 5.1, ONNX graph simplifier</source>
      <translation>OpenCV 4.12 和 5.1，ONNX 图简化器</translation>
    </message>
    <message>
      <source>OpenCV 4.12, ONNX importer and layers</source>
      <translation>OpenCV 4.12，ONNX 导入器和各层</translation>
    </message>
    <message>
      <source>OpenCV 4.13 and 5.1, running test models and comparing their values</source>
      <translation>OpenCV 4.13 和 5.1，运行测试模型并比较其数值</translation>
    </message>
    <message>
      <source>OpenCV 4.13, running test models and comparing their values</source>
      <translation>OpenCV 4.13，运行测试模型并比较其数值</translation>
    </message>
    <message>
      <source>OpenCV 5.1, ONNX importer and layers</source>
      <translation>OpenCV 5.1，ONNX 导入器和各层</translation>
    </message>
    <message>
      <source>OpenCV 5.1, running test models and comparing their values</source>
      <translation>OpenCV 5.1，运行测试模型并比较其数值</translation>
    </message>
    <message>
      <source>OpenCV has no input or output of this name. Either the name is mistaken, or the importer has dropped that tensor.</source>
      <translation>OpenCV 中没有此名称的输入或输出。要么名称有误，要么导入器已丢弃该张量。</translation>
    </message>
    <message>
      <source>OpenExplorer manual, common failures, and D-Robotics' notes on hb_compile</source>
      <translation>OpenExplorer 手册的常见故障部分，以及 D-Robotics 关于 hb_compile 的说明</translation>
    </message>
    <message>
      <source>OpenVINO 2026.4, reading, compiling and running test models</source>
      <translation>OpenVINO 2026.4，读取、编译并运行测试模型</translation>
    </message>
    <message>
      <source>OpenVINO has no such tensor type.</source>
      <translation>OpenVINO 没有此张量类型。</translation>
    </message>
    <message>
      <source>Operators of other domains fail unless you register them as custom operators.</source>
      <translation>其他域的算子会失败，除非将其注册为自定义算子。</translation>
    </message>
    <message>
      <source>Operators of the domain {domain} are refused.</source>
      <translation>域 {domain} 的算子会被拒绝。</translation>
    </message>
    <message>
      <source>Opset {version} is beyond this toolchain. Convert the model down.</source>
      <translation>opset {version} 超出了此工具链的支持范围。请将模型转换到更低版本。</translation>
    </message>
    <message>
      <source>Opsets above 17 are not documented, and newer attributes may be ignored.</source>
      <translation>文档未涵盖高于 17 的 opset，较新的属性可能被忽略。</translation>
    </message>
    <message>
      <source>Opsets above 22 are not documented, and newer attributes may be ignored.</source>
      <translation>文档未涵盖高于 22 的 opset，较新的属性可能被忽略。</translation>
    </message>
    <message>
      <source>Opsets above 24 are not documented, and newer attributes may be ignored.</source>
      <translation>文档未涵盖高于 24 的 opset，较新的属性可能被忽略。</translation>
    </message>
    <message>
      <source>Opsets above 26 are refused.</source>
      <translation>高于 26 的 opset 会被拒绝。</translation>
    </message>
    <message>
      <source>Opsets above 28 are refused.</source>
      <translation>高于 28 的 opset 会被拒绝。</translation>
    </message>
    <message>
      <source>Opsets outside 6 to 20 are translated as the nearest of those, with a warning.</source>
      <translation>6 到 20 之外的 opset 会按该范围内最接近的版本转换，并给出警告。</translation>
    </message>
    <message>
      <source>Over axes of size 1, the input is passed on as it is.</source>
      <translation>作用于大小为 1 的轴时，输入会被原样传出。</translation>
    </message>
    <message>
      <source>Packed weights need an input of three axes and no bias.</source>
      <translation>打包的权重要求输入有三个轴且不带偏置。</translation>
    </message>
    <message>
      <source>Packed weights need whole blocks in their own order, and packed zero points.</source>
      <translation>打包的权重要求块完整、顺序不变，且零点也是打包的。</translation>
    </message>
    <message>
      <source>Padding that is not counted must be smaller than the window.</source>
      <translation>不计入的填充必须小于窗口。</translation>
    </message>
    <message>
      <source>Padding that is not counted must be the same at both ends and at most half the window, or the back end crashes or miscounts.</source>
      <translation>不计入的填充必须两端相同，且至多为窗口的一半，否则后端会崩溃或计数错误。</translation>
    </message>
    <message>
      <source>Pads cannot be negative.</source>
      <translation>填充不能为负数。</translation>
    </message>
    <message>
      <source>Pads must be explicit and all equal, without output_padding or output_shape.</source>
      <translation>填充必须显式指定且全部相等，不能使用 output_padding 或 output_shape。</translation>
    </message>
    <message>
      <source>Parser logs in public repositories and on Hailo's forum</source>
      <translation>公开仓库和 Hailo 论坛中的解析器日志</translation>
    </message>
    <message>
      <source>Pooling cannot be dilated.</source>
      <translation>池化不支持膨胀。</translation>
    </message>
    <message>
      <source>Pooling works on at most two spatial axes.</source>
      <translation>池化最多支持两个空间轴。</translation>
    </message>
    <message>
      <source>Pooling works on one or two spatial axes.</source>
      <translation>池化支持一个或两个空间轴。</translation>
    </message>
    <message>
      <source>Qualcomm's compiler failed on a part whose nodes had all passed. It blames memory also for a form that it cannot compile; the model has {memory}.</source>
      <translation>某个部分的节点均已通过检查，但高通的编译器编译该部分失败。遇到无法编译的形式时，它也会归咎于内存；模型有 {memory}。</translation>
    </message>
    <message>
      <source>Qualcomm's compiler failed on a part whose nodes had all passed. It has {memory}.</source>
      <translation>某个部分的节点均已通过检查，但高通的编译器编译该部分失败。模型有 {memory}。</translation>
    </message>
    <message>
      <source>Qualcomm's validator refused this node, so it runs on the CPU.</source>
      <translation>高通的验证器拒绝了此节点，因此它在 CPU 上运行。</translation>
    </message>
    <message>
      <source>Qualcomm's validator refused this node, usually for its type or rank, so it runs on the CPU.</source>
      <translation>高通的验证器拒绝了此节点（通常是类型或秩的原因），因此它在 CPU 上运行。</translation>
    </message>
    <message>
      <source>Quantized tensors must be signed 8-bit or narrower.</source>
      <translation>量化张量必须是有符号类型，且不超过 8 位。</translation>
    </message>
    <message>
      <source>Quantized to int8, it fills with a wrong value unless it is given one.</source>
      <translation>量化为 int8 时，若未指定填充值，它会填入错误的值。</translation>
    </message>
    <message>
      <source>RKNN compiler operator list 2.3.2</source>
      <translation>RKNN 编译器算子列表 2.3.2</translation>
    </message>
    <message>
      <source>RKNN-Toolkit2 2.3.2, ONNX operator support list</source>
      <translation>RKNN-Toolkit2 2.3.2，ONNX 算子支持列表</translation>
    </message>
    <message>
      <source>RKNN-Toolkit2 2.3.2, converting test models for RK3588 without calibration, and running them in its simulator</source>
      <translation>RKNN-Toolkit2 2.3.2，不经校准为 RK3588 转换测试模型，并在其模拟器中运行</translation>
    </message>
    <message>
      <source>Range takes int32, int64 or float32.</source>
      <translation>Range 支持 int32、int64 或 float32。</translation>
    </message>
    <message>
      <source>Reducing three or more axes at once gives wrong values.</source>
      <translation>同时归约三个或更多轴会导致结果错误。</translation>
    </message>
    <message>
      <source>Release 10.10 refused integers here, and the table lists none.</source>
      <translation>10.10 版在此处拒绝了整数，表中也未列出整数类型。</translation>
    </message>
    <message>
      <source>Repeating an axis behind one that is longer than 1 and not repeated gives wrong values.</source>
      <translation>若某个轴长度大于 1 且未重复，重复其后的轴会导致结果错误。</translation>
    </message>
    <message>
      <source>Resize cannot antialias.</source>
      <translation>Resize 不支持抗锯齿。</translation>
    </message>
    <message>
      <source>Resize is taken from opset 11 on.</source>
      <translation>Resize 从 opset 11 起受支持。</translation>
    </message>
    <message>
      <source>Resize loads only with asymmetric coordinates.</source>
      <translation>Resize 仅在使用 asymmetric 坐标时可以加载。</translation>
    </message>
    <message>
      <source>Resizing a volume crashes the compiler.</source>
      <translation>缩放三维体数据会使编译器崩溃。</translation>
    </message>
    <message>
      <source>Rockchip lists this operator as unsupported. Conversion mostly finishes all the same, and the device then aborts.</source>
      <translation>瑞芯微将此算子列为不支持。转换大多仍能完成，但随后会在设备上中止运行。</translation>
    </message>
    <message>
      <source>Rockchip's documents conflict: the converter's list refuses it, and the compiler's list or the changelog has it.</source>
      <translation>瑞芯微的文档相互矛盾：转换器的列表不支持它，而编译器的列表或更新日志中却有它。</translation>
    </message>
    <message>
      <source>Rotating only part of a head fails or gives wrong values.</source>
      <translation>只旋转头的一部分会失败或导致结果错误。</translation>
    </message>
    <message>
      <source>Run-time lengths, clip, other activations and the batch-first layout are refused.</source>
      <translation>运行时长度、clip、其他激活函数以及 batch 维在前的布局都会被拒绝。</translation>
    </message>
    <message>
      <source>SAME_LOWER becomes MATLAB's “same”, which pads the other side.</source>
      <translation>SAME_LOWER 会转为 MATLAB 的“same”，后者填充的是另一侧。</translation>
    </message>
    <message>
      <source>SAME_LOWER is read as SAME_UPPER.</source>
      <translation>SAME_LOWER 会被当作 SAME_UPPER。</translation>
    </message>
    <message>
      <source>Scalars and 1-D operands fail.</source>
      <translation>标量和一维操作数会导致失败。</translation>
    </message>
    <message>
      <source>Scales for each channel of the weights are taken along the wrong axis, which fails or gives wrong values.</source>
      <translation>权重的逐通道缩放系数会沿错误的轴取用，导致失败或得出错误的值。</translation>
    </message>
    <message>
      <source>ScatterND takes no reduction.</source>
      <translation>ScatterND 不支持 reduction。</translation>
    </message>
    <message>
      <source>Sequence lengths must be constant.</source>
      <translation>序列长度必须是常量。</translation>
    </message>
    <message>
      <source>Sequences and optionals as inputs mostly fail.</source>
      <translation>以序列和可选类型作为输入大多会失败。</translation>
    </message>
    <message>
      <source>Sequences and optionals as outputs mostly fail.</source>
      <translation>以序列和可选类型作为输出大多会失败。</translation>
    </message>
    <message>
      <source>Sequences that end early give wrong values.</source>
      <translation>提前结束的序列会得出错误的值。</translation>
    </message>
    <message>
      <source>Shape inference failed at this node. Its inputs do not fit, or a stored shape is stale.</source>
      <translation>形状推断在此节点失败。其输入不匹配，或存储的形状已过时。</translation>
    </message>
    <message>
      <source>Shape works only on a static shape.</source>
      <translation>Shape 仅适用于静态形状。</translation>
    </message>
    <message>
      <source>Shapes must be static. Pin the dimensions, or give input_shape in the config.</source>
      <translation>形状必须是静态的。请固定维度，或在配置中指定 input_shape。</translation>
    </message>
    <message>
      <source>Shapes must be static. Pin the dimensions, or give load_onnx an input_size_list.</source>
      <translation>形状必须是静态的。请固定维度，或向 load_onnx 传入 input_size_list。</translation>
    </message>
    <message>
      <source>Shapes must be static. Pin the dimensions, or give the parser net_input_shapes.</source>
      <translation>形状必须是静态的。请固定维度，或向解析器传入 net_input_shapes。</translation>
    </message>
    <message>
      <source>Shapes must be static. Pin the dimensions, or pass -onnx-define-symbol.</source>
      <translation>形状必须是静态的。请固定维度，或传入 -onnx-define-symbol。</translation>
    </message>
    <message>
      <source>Sizes given as an input are ignored. Use opset 12 or lower.</source>
      <translation>以输入形式给出的大小会被忽略。请使用 opset 12 或更低版本。</translation>
    </message>
    <message>
      <source>Slice is taken from opset 10 on.</source>
      <translation>从 opset 10 起支持 Slice。</translation>
    </message>
    <message>
      <source>Some nodes would run on the CPU, and the session forbids that.</source>
      <translation>部分节点需在 CPU 上运行，但会话禁止这样做。</translation>
    </message>
    <message>
      <source>Some operators were replaced by placeholders.</source>
      <translation>部分算子已被替换为占位符。</translation>
    </message>
    <message>
      <source>Sparse and string constants are refused.</source>
      <translation>稀疏常量和字符串常量会被拒绝。</translation>
    </message>
    <message>
      <source>Split is taken from opset 13 on.</source>
      <translation>从 opset 13 起支持 Split。</translation>
    </message>
    <message>
      <source>Subgraphs nest at most 24 deep.</source>
      <translation>子图最多嵌套 24 层。</translation>
    </message>
    <message>
      <source>Summing over an axis that only one operand has mostly fails.</source>
      <translation>对只有一个操作数才有的轴求和大多会失败。</translation>
    </message>
    <message>
      <source>TensorRT 11 no longer comes with this plugin.</source>
      <translation>TensorRT 11 不再附带此插件。</translation>
    </message>
    <message>
      <source>TensorRT 8.6 has no such tensor type.</source>
      <translation>TensorRT 8.6 没有此张量类型。</translation>
    </message>
    <message>
      <source>TensorRT API headers</source>
      <translation>TensorRT API 头文件</translation>
    </message>
    <message>
      <source>TensorRT does not know {op}, and looks for a plugin of that name.</source>
      <translation>TensorRT 无法识别 {op}，会查找同名插件。</translation>
    </message>
    <message>
      <source>TensorRT has no such tensor type.</source>
      <translation>TensorRT 没有此张量类型。</translation>
    </message>
    <message>
      <source>TensorRT's open-source plugins (8.6, 10.10 and 11.1)</source>
      <translation>TensorRT 的开源插件（8.6、10.10 和 11.1）</translation>
    </message>
    <message>
      <source>TensorRT's own plugins are in the empty namespace unless the program chooses another.</source>
      <translation>除非程序另行指定，否则 TensorRT 自带的插件位于空命名空间中。</translation>
    </message>
    <message>
      <source>TensorRT-RTX 1.7.1, parsing and building ONNX's backend tests and small models for compute capability 8.9</source>
      <translation>TensorRT-RTX 1.7.1，针对计算能力 8.9 解析并构建 ONNX 的后端测试和小型模型</translation>
    </message>
    <message>
      <source>TensorRT-RTX does not come with this plugin.</source>
      <translation>TensorRT-RTX 未附带此插件。</translation>
    </message>
    <message>
      <source>Tensors are mapped to four dimensions, and rank 5 has failed in several models.</source>
      <translation>张量会被映射为四维，秩为 5 的张量已在多个模型中导致失败。</translation>
    </message>
    <message>
      <source>Tensors have at most 5 dimensions.</source>
      <translation>张量最多有 5 个维度。</translation>
    </message>
    <message>
      <source>Tensors have at most 6 dimensions.</source>
      <translation>张量最多有 6 个维度。</translation>
    </message>
    <message>
      <source>Tensors have at most 8 dimensions.</source>
      <translation>张量最多有 8 个维度。</translation>
    </message>
    <message>
      <source>The BPU averages at most 8192 cells.</source>
      <translation>BPU 最多对 8192 个元素求平均。</translation>
    </message>
    <message>
      <source>The BPU averages only over height and width.</source>
      <translation>BPU 只能沿高和宽求平均。</translation>
    </message>
    <message>
      <source>The BPU broadcasts all leading axes of the first operand or none, and only the trailing ones of the second.</source>
      <translation>BPU 对第一个操作数的前导轴要么全部广播，要么都不广播；对第二个操作数只广播其中靠后的轴。</translation>
    </message>
    <message>
      <source>The BPU combines images of up to 2048 channels, with an equal one or with one value for each channel.</source>
      <translation>BPU 可运算的图像最多 2048 个通道，另一个操作数须为同形状的图像或每通道一个值。</translation>
    </message>
    <message>
      <source>The BPU dilates by powers of 2 that the stride divides, and no more in height than in width.</source>
      <translation>BPU 要求膨胀率为 2 的幂且能被步长整除，高度方向的膨胀率不得大于宽度方向。</translation>
    </message>
    <message>
      <source>The BPU dilates up to 18, with stride 1.</source>
      <translation>BPU 支持的膨胀率最大为 18，且步长须为 1。</translation>
    </message>
    <message>
      <source>The BPU gathers only up to rank 4.</source>
      <translation>BPU 的 Gather 操作支持的秩最大为 4。</translation>
    </message>
    <message>
      <source>The BPU multiplies only by one matrix, shared by the whole batch.</source>
      <translation>BPU 只能乘以整批共用的单个矩阵。</translation>
    </message>
    <message>
      <source>The BPU needs all inputs but the first to be constant.</source>
      <translation>BPU 要求除第一个以外的所有输入都是常量。</translation>
    </message>
    <message>
      <source>The BPU needs constant bounds.</source>
      <translation>BPU 要求边界为常量。</translation>
    </message>
    <message>
      <source>The BPU normalizes only up to rank 4.</source>
      <translation>BPU 只能对秩不超过 4 的张量归一化。</translation>
    </message>
    <message>
      <source>The BPU pads only height and width, with a constant or the edge.</source>
      <translation>BPU 只能填充高和宽，方式为常量填充或边缘填充。</translation>
    </message>
    <message>
      <source>The BPU pads only images, with a constant or their edge.</source>
      <translation>BPU 只能填充图像，方式为常量填充或边缘填充。</translation>
    </message>
    <message>
      <source>The BPU pools at most 1024 by 1024.</source>
      <translation>BPU 的池化范围最大为 1024×1024。</translation>
    </message>
    <message>
      <source>The BPU pools at most 256 by 256.</source>
      <translation>BPU 的池化范围最大为 256×256。</translation>
    </message>
    <message>
      <source>The BPU pools only in one or two dimensions, without indices.</source>
      <translation>BPU 仅支持一维或二维池化，且不输出索引。</translation>
    </message>
    <message>
      <source>The BPU reduces at most 8192 elements.</source>
      <translation>BPU 最多归约 8192 个元素。</translation>
    </message>
    <message>
      <source>The BPU reduces one axis of a tensor of up to rank 5, or averages over height and width.</source>
      <translation>BPU 可归约秩不超过 5 的张量的一个轴，或沿高和宽求均值。</translation>
    </message>
    <message>
      <source>The BPU repeats along one axis only.</source>
      <translation>BPU 只能沿一个轴重复。</translation>
    </message>
    <message>
      <source>The BPU resizes only the height and width of an image, by nearest or linear.</source>
      <translation>BPU 只能以 nearest 或 linear 缩放图像的高和宽。</translation>
    </message>
    <message>
      <source>The BPU searches only along the channels.</source>
      <translation>BPU 只能沿通道查找。</translation>
    </message>
    <message>
      <source>The BPU searches only up to 64 channels.</source>
      <translation>BPU 最多只能在 64 个通道中查找。</translation>
    </message>
    <message>
      <source>The BPU searches only up to 8191 channels.</source>
      <translation>BPU 最多只能在 8191 个通道中查找。</translation>
    </message>
    <message>
      <source>The BPU slices only forwards.</source>
      <translation>BPU 仅支持正向切片。</translation>
    </message>
    <message>
      <source>The BPU splits only an axis other than the first, whose size each piece and the number of pieces divide.</source>
      <translation>BPU 只能拆分第一个轴以外的轴，且该轴的大小须能被每份的大小及份数整除。</translation>
    </message>
    <message>
      <source>The BPU subtracts only constants.</source>
      <translation>BPU 只能减去常量。</translation>
    </message>
    <message>
      <source>The BPU takes a scalar only as a constant.</source>
      <translation>BPU 仅支持常量形式的标量。</translation>
    </message>
    <message>
      <source>The BPU takes batches up to 4096.</source>
      <translation>BPU 支持的批大小最大为 4096。</translation>
    </message>
    <message>
      <source>The BPU takes kernels from 2 to 14 and strides of 2, 4 or 8, without dilation.</source>
      <translation>BPU 支持的核大小为 2 到 14，步长为 2、4 或 8，且不支持膨胀。</translation>
    </message>
    <message>
      <source>The BPU takes kernels of up to 8192 cells with sides up to 256.</source>
      <translation>BPU 支持的核最多含 8192 个元素，边长最大为 256。</translation>
    </message>
    <message>
      <source>The BPU takes kernels up to 64 and strides up to 185.</source>
      <translation>BPU 支持的核大小最大为 64，步长最大为 185。</translation>
    </message>
    <message>
      <source>The BPU takes kernels up to 7 and 2048 channels in a group, or 4096 in a plain convolution.</source>
      <translation>BPU 支持的卷积核最大为 7，每组最多 2048 个通道，普通卷积最多 4096 个。</translation>
    </message>
    <message>
      <source>The BPU takes kernels up to 7.</source>
      <translation>BPU 支持的核大小最大为 7。</translation>
    </message>
    <message>
      <source>The BPU takes kernels, strides and pads up to 256.</source>
      <translation>BPU 支持的核大小、步长和填充最大为 256。</translation>
    </message>
    <message>
      <source>The BPU takes matrices up to 8192 and batches up to 4096.</source>
      <translation>BPU 支持的矩阵尺寸最大为 8192，批大小最大为 4096。</translation>
    </message>
    <message>
      <source>The BPU takes only 2-D and 3-D convolutions.</source>
      <translation>BPU 仅支持二维和三维卷积。</translation>
    </message>
    <message>
      <source>The BPU takes only a blocksize above 1.</source>
      <translation>BPU 仅支持大于 1 的 blocksize。</translation>
    </message>
    <message>
      <source>The BPU takes only an image and a constant slope.</source>
      <translation>BPU 仅支持图像输入和常量斜率。</translation>
    </message>
    <message>
      <source>The BPU takes only constant B and C, without transA.</source>
      <translation>BPU 要求 B 和 C 为常量，且不支持 transA。</translation>
    </message>
    <message>
      <source>The BPU takes only four-dimensional tensors.</source>
      <translation>BPU 仅支持四维张量。</translation>
    </message>
    <message>
      <source>The BPU takes only one constant exponent.</source>
      <translation>BPU 仅支持单个常量指数。</translation>
    </message>
    <message>
      <source>The BPU takes run-time indices only as int32.</source>
      <translation>BPU 仅支持 int32 类型的运行时索引。</translation>
    </message>
    <message>
      <source>The BPU takes this node only up to rank {limit}, so it runs on the CPU.</source>
      <translation>BPU 仅在秩不超过 {limit} 时支持此节点，因此它在 CPU 上运行。</translation>
    </message>
    <message>
      <source>The BPU takes up to 16384 channels.</source>
      <translation>BPU 最多支持 16384 个通道。</translation>
    </message>
    <message>
      <source>The BPU takes up to 2048 channels, and kernels and strides up to 14, without dilation.</source>
      <translation>BPU 最多支持 2048 个通道，核大小和步长最大为 14，且不支持膨胀。</translation>
    </message>
    <message>
      <source>The BPU takes up to 2048 channels.</source>
      <translation>BPU 最多支持 2048 个通道。</translation>
    </message>
    <message>
      <source>The BPU's compiler failed; the cause follows in the log.</source>
      <translation>BPU 的编译器失败；原因见日志的后续内容。</translation>
    </message>
    <message>
      <source>The CPU back end casts int64 only to and from int32.</source>
      <translation>CPU 后端只支持 int64 与 int32 互转，不支持 int64 与其他类型互转。</translation>
    </message>
    <message>
      <source>The CPU back end has no 16-bit floats.</source>
      <translation>CPU 后端不支持 16 位浮点数。</translation>
    </message>
    <message>
      <source>The CPU kernel averages, at batch 1.</source>
      <translation>CPU 内核只支持求平均，且批大小须为 1。</translation>
    </message>
    <message>
      <source>The CPU kernel does not take this type.</source>
      <translation>CPU 内核不支持此类型。</translation>
    </message>
    <message>
      <source>The CPU kernel gives results up to rank 4.</source>
      <translation>CPU 内核输出结果的秩最大为 4。</translation>
    </message>
    <message>
      <source>The CPU kernel has no cast between these types.</source>
      <translation>CPU 内核不支持这些类型之间的转换。</translation>
    </message>
    <message>
      <source>The CPU kernel lacks this way of mapping coordinates.</source>
      <translation>CPU 内核不支持这种坐标映射方式。</translation>
    </message>
    <message>
      <source>The CPU kernel runs forwards, without bias or initial state, and gives only the last state.</source>
      <translation>CPU 内核只能正向运行，不支持偏置和初始状态，且只输出最终状态。</translation>
    </message>
    <message>
      <source>The CPU kernel starts at opset 2.</source>
      <translation>CPU 内核从 opset 2 起提供。</translation>
    </message>
    <message>
      <source>The CPU kernel starts at opset 4.</source>
      <translation>CPU 内核从 opset 4 起提供。</translation>
    </message>
    <message>
      <source>The CPU kernel starts at opset 6.</source>
      <translation>CPU 内核从 opset 6 起提供。</translation>
    </message>
    <message>
      <source>The CPU kernel starts at opset 7.</source>
      <translation>CPU 内核从 opset 7 起提供。</translation>
    </message>
    <message>
      <source>The CPU kernel takes its second input as int32.</source>
      <translation>CPU 内核要求第二个输入为 int32。</translation>
    </message>
    <message>
      <source>The CPU kernel takes no bool.</source>
      <translation>CPU 内核不支持 bool。</translation>
    </message>
    <message>
      <source>The CPU kernel takes no int32.</source>
      <translation>CPU 内核不支持 int32。</translation>
    </message>
    <message>
      <source>The CPU kernel takes no int64 or bool, and the loader does not fold an int64 Where.</source>
      <translation>CPU 内核不支持 int64 和 bool，加载器也不会折叠 int64 的 Where。</translation>
    </message>
    <message>
      <source>The CPU kernel takes no plain integers.</source>
      <translation>CPU 内核不支持普通整数。</translation>
    </message>
    <message>
      <source>The CPU kernels by opset and type. float16 counts as supported wherever float32 is, since casts are inserted. Most limits inside kernels are not covered, and a node without a kernel can pass when it is fused away.</source>
      <translation>按 opset 和类型列出的 CPU 内核。由于会插入类型转换，凡支持 float32 之处都视为支持 float16。内核内部的限制大多未涵盖；没有内核的节点若被融合掉，也可能通过。</translation>
    </message>
    <message>
      <source>The CPU plugin cannot compare strings.</source>
      <translation>CPU 插件无法比较字符串。</translation>
    </message>
    <message>
      <source>The GPUs that the engine is built for have no {type}.</source>
      <translation>构建引擎所面向的 GPU 不支持 {type}。</translation>
    </message>
    <message>
      <source>The HTP back end refuses it, so it runs on the CPU.</source>
      <translation>被 HTP 后端拒绝，因此在 CPU 上运行。</translation>
    </message>
    <message>
      <source>The HTP cannot take in or hand out int64 tensors of rank 5.</source>
      <translation>HTP 不能接收或输出秩为 5 的 int64 张量。</translation>
    </message>
    <message>
      <source>The HTP is meant for quantized (QDQ) models; a float model runs as float16 at best.</source>
      <translation>HTP 面向量化（QDQ）模型；浮点模型至多以 float16 运行。</translation>
    </message>
    <message>
      <source>The HTP makes no empty tensors.</source>
      <translation>HTP 不能生成空张量。</translation>
    </message>
    <message>
      <source>The HTP normalizes only the last axis, with one output.</source>
      <translation>HTP 只能对最后一个轴归一化，且只有一个输出。</translation>
    </message>
    <message>
      <source>The HTP rounds in its own way, so it picks other neighbours.</source>
      <translation>HTP 有自己的取整方式，因此会选到不同的邻近点。</translation>
    </message>
    <message>
      <source>The HTP takes no float64, and hardly any 8-bit integers but those of QuantizeLinear and DequantizeLinear.</source>
      <translation>HTP 不支持 float64；除 QuantizeLinear 和 DequantizeLinear 所用的之外，也几乎不支持 8 位整数。</translation>
    </message>
    <message>
      <source>The Hailo layer in this message comes from this node.</source>
      <translation>此消息中的 Hailo 层来自此节点。</translation>
    </message>
    <message>
      <source>The IR version must be at least 3.</source>
      <translation>IR 版本不得低于 3。</translation>
    </message>
    <message>
      <source>The ONNX front end with the CPU plugin, measured on the released library. The GPU and NPU plugins are not covered, and older releases have fewer operators. On processors without VNNI, the int8 kernels can saturate, so a quantized model's values may differ by several percent.</source>
      <translation>ONNX 前端及 CPU 插件，基于已发布的库实测。未涵盖 GPU 和 NPU 插件，较旧版本支持的算子更少。在没有 VNNI 的处理器上，int8 内核可能饱和，因此量化模型的数值可能相差百分之几。</translation>
    </message>
    <message>
      <source>The ONNX importer of OpenCV 4 with its own CPU back end. It holds every tensor as float32 with at least two axes, so integers, scalars and vectors are where it goes wrong, often without a message. Some models load and fail only in forward(). OpenCV 5 is the target opencv-5.</source>
      <translation>OpenCV 4 的 ONNX 导入器及其自带的 CPU 后端。它将所有张量都存为至少有两个轴的 float32，因此容易在整数、标量和向量上出错，且往往没有任何提示。有些模型可以加载，到 forward() 时才失败。OpenCV 5 对应的目标是 opencv-5。</translation>
    </message>
    <message>
      <source>The ONNX importer of OpenCV 5 with its own engine on the CPU. A model that it cannot import still loads, and fails in setInput() or forward(). No rule can see that NonMaxSuppression drops scores of 0 and below even without a threshold, or that Softplus and LogSoftmax overflow near 88. Builds that hand the model to ONNX Runtime are not covered.</source>
      <translation>OpenCV 5 的 ONNX 导入器，使用其自带引擎在 CPU 上运行。无法导入的模型仍能加载，但会在 setInput() 或 forward() 中失败。没有规则能看出 NonMaxSuppression 即使不设阈值也会丢弃小于等于 0 的分数，或 Softplus 和 LogSoftmax 在 88 附近会溢出。不涵盖把模型交给 ONNX Runtime 的构建版本。</translation>
    </message>
    <message>
      <source>The ONNX loader's rules and the CPU back end, which NXP's eIQ uses in an older build. Glow's optimizer may convert types before the back end sees them, so type limits are warnings. Opset 12 or lower avoids most forms that the loader misreads.</source>
      <translation>ONNX 加载器的规则及 CPU 后端，NXP 的 eIQ 使用的是其较旧版本。Glow 的优化器可能在交给后端之前转换类型，因此类型限制仅作为警告。使用 opset 12 或更低版本可避开大多数会被加载器误读的形式。</translation>
    </message>
    <message>
      <source>The ONNX loader's rules. The Interpreter's type lists are not covered, and Glow's own graph verifier only for Gemm and MatMul. Opset 12 or lower avoids most forms that the loader misreads.</source>
      <translation>ONNX 加载器的规则。未涵盖 Interpreter 的类型列表；Glow 自身的图验证器仅涵盖 Gemm 和 MatMul。使用 opset 12 或更低版本可避开大多数会被加载器误读的形式。</translation>
    </message>
    <message>
      <source>The ONNX parser and an ahead-of-time build for Ada GPUs, measured without a device, so no results were compared. It shares TensorRT's parser, but comes with almost none of its plugins.</source>
      <translation>ONNX 解析器及面向 Ada GPU 的提前（AOT）构建，实测时未使用设备，因此未比较结果。它与 TensorRT 共用解析器，但几乎不附带 TensorRT 的插件。</translation>
    </message>
    <message>
      <source>The ONNX parser's checks for the GPU. Most importer rules were read in 10.10. The closed builder can still refuse a parsed model, and DLA is not covered.</source>
      <translation>ONNX 解析器针对 GPU 的检查。大多数导入器规则取自 10.10。闭源的构建器仍可能拒绝解析成功的模型；未涵盖 DLA。</translation>
    </message>
    <message>
      <source>The ONNX parser's checks for the GPU. The closed builder can still refuse a parsed model, and DLA is not covered.</source>
      <translation>ONNX 解析器针对 GPU 的检查。闭源的构建器仍可能拒绝解析成功的模型；未涵盖 DLA。</translation>
    </message>
    <message>
      <source>The ONNX parser's checks for the GPU. The closed builder can still refuse a parsed model, and DLA is not covered. Release 10.3 lacks STFT and the window operators.</source>
      <translation>ONNX 解析器针对 GPU 的检查。闭源的构建器仍可能拒绝解析成功的模型；未涵盖 DLA。10.3 版缺少 STFT 和窗函数算子。</translation>
    </message>
    <message>
      <source>The RoiAlign plugin asks for the GPU while parsing, and found no working CUDA driver.</source>
      <translation>RoiAlign 插件在解析时就要访问 GPU，但未找到可用的 CUDA 驱动。</translation>
    </message>
    <message>
      <source>The axes are read from an attribute only, so the form of opset 13 and later does not load.</source>
      <translation>轴只从属性中读取，因此 opset 13 及以后的形式无法加载。</translation>
    </message>
    <message>
      <source>The axes must be an initializer, and these are computed.</source>
      <translation>轴必须是初始化器，而这里的轴是计算得到的。</translation>
    </message>
    <message>
      <source>The axes must be an initializer.</source>
      <translation>轴必须是初始化器。</translation>
    </message>
    <message>
      <source>The axes must be named by lower-case letters.</source>
      <translation>各轴必须用小写字母命名。</translation>
    </message>
    <message>
      <source>The axes must be written out.</source>
      <translation>必须显式写出轴。</translation>
    </message>
    <message>
      <source>The axes must resolve to a constant.</source>
      <translation>轴必须能解析为常量。</translation>
    </message>
    <message>
      <source>The axes of a Slice must be constant.</source>
      <translation>Slice 的轴必须是常量。</translation>
    </message>
    <message>
      <source>The axis must be a constant 0.</source>
      <translation>轴必须是常量 0。</translation>
    </message>
    <message>
      <source>The axis must be below the rank.</source>
      <translation>轴必须小于秩。</translation>
    </message>
    <message>
      <source>The axis must be known when the engine is built.</source>
      <translation>轴必须在构建引擎时已知。</translation>
    </message>
    <message>
      <source>The batch axes are not broadcast, unless the second operand is a single matrix.</source>
      <translation>除非第二个操作数是单个矩阵，否则 batch 维不会被广播。</translation>
    </message>
    <message>
      <source>The batch-first layout gives wrong values.</source>
      <translation>batch 维在前的布局会导致结果错误。</translation>
    </message>
    <message>
      <source>The batch-first layout is not honoured.</source>
      <translation>batch 维在前的布局不会生效。</translation>
    </message>
    <message>
      <source>The batch-first layout is refused.</source>
      <translation>batch 维在前的布局会被拒绝。</translation>
    </message>
    <message>
      <source>The bias is one number, or one for each column.</source>
      <translation>偏置须为单个数值，或每列一个值。</translation>
    </message>
    <message>
      <source>The bounds must be constant.</source>
      <translation>上下界必须是常量。</translation>
    </message>
    <message>
      <source>The branches give tensors of different ranks, which must at least broadcast.</source>
      <translation>各分支输出的张量秩不同，它们至少要能够广播。</translation>
    </message>
    <message>
      <source>The branches of an If give tensors of different shapes. If its condition is constant, inline the branch.</source>
      <translation>If 各分支输出的张量形状不同。若其条件为常量，请内联相应分支。</translation>
    </message>
    <message>
      <source>The builder fails on a second Elu in a model that has a loop or a recurrent layer.</source>
      <translation>在含有循环结构或循环神经网络层的模型中，构建器遇到第二个 Elu 时会失败。</translation>
    </message>
    <message>
      <source>The builder found no kernel for this node, or for the group that it was fused into. Too little workspace memory also causes this.</source>
      <translation>构建器未找到适用于此节点或其所在融合组的内核。工作空间内存不足也会导致此问题。</translation>
    </message>
    <message>
      <source>The builder needs a fused kernel for Attention, and has none for this type or head size. Decompose it.</source>
      <translation>构建器需要 Attention 的融合内核，但没有适用于此类型或头大小的内核。请将其分解。</translation>
    </message>
    <message>
      <source>The builder needs a fused kernel for it, and has hardly any for float32.</source>
      <translation>构建器需要它的融合内核，但几乎没有适用于 float32 的。</translation>
    </message>
    <message>
      <source>The builder refused what the parser handed over; the cause is in the lines above. Common ones are an earlier parser error, dynamic inputs without an optimization profile, and computed shapes, which Simplify removes.</source>
      <translation>构建器拒绝了解析器交来的网络，原因见上方各行。常见原因有：此前的解析器错误、动态输入缺少优化配置（optimization profile），以及计算得到的形状（可用“简化”消除）。</translation>
    </message>
    <message>
      <source>The built-in layer turns cubic into linear and drops antialiasing and aspect ratio policies.</source>
      <translation>内置层会将 cubic 改为 linear，并丢弃抗锯齿和宽高比策略。</translation>
    </message>
    <message>
      <source>The bytes of {tensor} are not in the model file. Embed the external data.</source>
      <translation>{tensor} 的数据不在模型文件中。请嵌入外部数据。</translation>
    </message>
    <message>
      <source>The compiler cannot cast bools or floats to int32.</source>
      <translation>编译器无法将 bool 或浮点数转换为 int32。</translation>
    </message>
    <message>
      <source>The compiler crashes on an ArgMin over the channels of an image.</source>
      <translation>沿图像的通道执行 ArgMin 会导致编译器崩溃。</translation>
    </message>
    <message>
      <source>The compiler crashes on int8 data.</source>
      <translation>int8 数据会导致编译器崩溃。</translation>
    </message>
    <message>
      <source>The compiler crashes on the maximum of a vector.</source>
      <translation>编译器在求向量的最大值时会崩溃。</translation>
    </message>
    <message>
      <source>The compiler fails unless the blocksize is 2 and the number of output channels is a multiple of 4.</source>
      <translation>除非 blocksize 为 2 且输出通道数是 4 的倍数，否则编译器会失败。</translation>
    </message>
    <message>
      <source>The compiler fails unless the results are sorted.</source>
      <translation>结果不排序时，编译器会失败。</translation>
    </message>
    <message>
      <source>The compiler needs this node's output channels to be a multiple of {step}.</source>
      <translation>编译器要求此节点的输出通道数为 {step} 的倍数。</translation>
    </message>
    <message>
      <source>The compiler refuses a Softmax over a single element.</source>
      <translation>编译器拒绝只作用于单个元素的 Softmax。</translation>
    </message>
    <message>
      <source>The config has a different number of entries than the model has inputs.</source>
      <translation>配置中的条目数与模型的输入数不一致。</translation>
    </message>
    <message>
      <source>The config names {given}, which is not a node of the model.</source>
      <translation>配置中指定了 {given}，但它不是模型中的节点。</translation>
    </message>
    <message>
      <source>The config names {given}, which is not an input of the model.</source>
      <translation>配置中指定的 {given} 不是模型的输入。</translation>
    </message>
    <message>
      <source>The config was refused. Give it to Opmend too, which checks it against the model.</source>
      <translation>配置被拒绝。请将它也提供给 Opmend，以对照模型进行检查。</translation>
    </message>
    <message>
      <source>The converted model did not run.</source>
      <translation>转换后的模型未能运行。</translation>
    </message>
    <message>
      <source>The converter does not take {op}.</source>
      <translation>转换器不支持 {op}。</translation>
    </message>
    <message>
      <source>The converter knows {op}, but not in this form. An operand may have to be constant.</source>
      <translation>转换器支持 {op}，但不支持此形式。某个操作数可能必须是常量。</translation>
    </message>
    <message>
      <source>The converter loses constants that a branch reads from outside.</source>
      <translation>转换器会丢失分支从外部读取的常量。</translation>
    </message>
    <message>
      <source>The converter needs the shape of a Conv's weights before it folds constants.</source>
      <translation>转换器在折叠常量之前就需要知道 Conv 权重的形状。</translation>
    </message>
    <message>
      <source>The converter takes it, but no list says where it runs.</source>
      <translation>转换器支持此算子，但没有列表说明它在何处运行。</translation>
    </message>
    <message>
      <source>The converter wrote no model.</source>
      <translation>转换器未写出模型。</translation>
    </message>
    <message>
      <source>The data file of {tensor} is missing, or lies outside the model's folder.</source>
      <translation>{tensor} 的数据文件缺失，或位于模型所在的文件夹之外。</translation>
    </message>
    <message>
      <source>The data file was not found. Read the model by its path, with the data file beside it, or embed the weights.</source>
      <translation>未找到数据文件。请按路径读取模型并把数据文件放在旁边，或者嵌入权重。</translation>
    </message>
    <message>
      <source>The data file {file} was not found beside the model.</source>
      <translation>在模型所在位置未找到数据文件 {file}。</translation>
    </message>
    <message>
      <source>The depth must be known when the engine is built.</source>
      <translation>depth 必须在构建引擎时已知。</translation>
    </message>
    <message>
      <source>The device's runtime has no {op}.</source>
      <translation>设备的运行时没有 {op}。</translation>
    </message>
    <message>
      <source>The dimension {dim} needs a size. Pin it, or pass -onnx-define-symbol.</source>
      <translation>维度 {dim} 需要指定大小。请将其固定，或传入 -onnx-define-symbol。</translation>
    </message>
    <message>
      <source>The end node {wanted} is not a node of this model. End nodes go by node names, not tensor names.</source>
      <translation>结束节点 {wanted} 不是此模型的节点。结束节点应使用节点名称，而非张量名称。</translation>
    </message>
    <message>
      <source>The engine fails to fuse an int8 operand with a uint8 one.</source>
      <translation>引擎无法融合一个 int8 操作数和一个 uint8 操作数。</translation>
    </message>
    <message>
      <source>The engine fuses a quantized Sigmoid into the node before it with the wrong zero point, which shifts its values.</source>
      <translation>引擎把量化的 Sigmoid 融合进它前面的节点时用错了零点，使其值发生偏移。</translation>
    </message>
    <message>
      <source>The engine fuses the sum into the Conv before it, which cannot broadcast.</source>
      <translation>引擎会把求和融合进它前面的 Conv，而后者不能广播。</translation>
    </message>
    <message>
      <source>The engine has taken the input of a MaxPool for 8-bit integers.</source>
      <translation>引擎把 MaxPool 的输入当成了 8 位整数。</translation>
    </message>
    <message>
      <source>The engine takes this for plain self-attention on [batch, tokens, channels], with a stated number of heads and a mask that is computed beforehand.</source>
      <translation>引擎把它当作 [batch, tokens, channels] 上的普通自注意力，要求写明头数，且掩码已预先算好。</translation>
    </message>
    <message>
      <source>The equation must be in lower case.</source>
      <translation>equation 必须为小写。</translation>
    </message>
    <message>
      <source>The equation must name its output.</source>
      <translation>equation 必须写明输出。</translation>
    </message>
    <message>
      <source>The equation must name the axes of the result.</source>
      <translation>方程必须写明结果的各轴。</translation>
    </message>
    <message>
      <source>The file cannot be opened. Check its path.</source>
      <translation>无法打开文件。请检查其路径。</translation>
    </message>
    <message>
      <source>The file is cut short, over 2 GiB or not an ONNX model.</source>
      <translation>文件不完整、超过 2 GiB 或不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>The file is missing, cut short or not an ONNX model.</source>
      <translation>文件缺失、不完整或不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>The file is over 2 GiB, cut short or not an ONNX model.</source>
      <translation>文件超过 2 GiB、不完整或不是 ONNX 模型。</translation>
    </message>
    <message>
      <source>The first input must be constant.</source>
      <translation>第一个输入必须是常量。</translation>
    </message>
    <message>
      <source>The first operand must be a matrix.</source>
      <translation>第一个操作数必须是矩阵。</translation>
    </message>
    <message>
      <source>The front end has a rule for this operator but refused a node.</source>
      <translation>前端有此算子的规则，但拒绝了某个节点。</translation>
    </message>
    <message>
      <source>The front end has no conversion rule for this operator unless you add an extension.</source>
      <translation>前端没有此算子的转换规则，除非自行添加扩展。</translation>
    </message>
    <message>
      <source>The front end has no conversion rule for this operator.</source>
      <translation>前端没有此算子的转换规则。</translation>
    </message>
    <message>
      <source>The front end loads any opset, but ignores what operators have gained since the ones that it knows.</source>
      <translation>前端可加载任何 opset，但会忽略算子在其已知版本之后新增的功能。</translation>
    </message>
    <message>
      <source>The front end refused this {op}; the next line says why.</source>
      <translation>前端拒绝了此 {op}，原因见下一行。</translation>
    </message>
    <message>
      <source>The fused kernel takes heads of 9 to 256 elements.</source>
      <translation>融合内核支持的头大小为 9 到 256 个元素。</translation>
    </message>
    <message>
      <source>The graph cannot be finalized when an RMS norm has a Reciprocal, and its scale as the first operand.</source>
      <translation>RMS 归一化含有 Reciprocal 且其缩放系数为第一个操作数时，图无法完成最终构建。</translation>
    </message>
    <message>
      <source>The graph may not be finalized when a column is reshaped for a matrix product, and its result reshaped again.</source>
      <translation>当一列为矩阵乘法而变形、其结果又再次变形时，图可能无法完成最终构建。</translation>
    </message>
    <message>
      <source>The importer cannot create a layer for this operator unless you register one.</source>
      <translation>导入器无法为此算子创建层，除非自行注册。</translation>
    </message>
    <message>
      <source>The importer cannot create a layer for this operator.</source>
      <translation>导入器无法为此算子创建层。</translation>
    </message>
    <message>
      <source>The importer does not know the shape of an initializer.</source>
      <translation>导入器无法获知初始化器的形状。</translation>
    </message>
    <message>
      <source>The importer fails to fold this operator on a scalar.</source>
      <translation>导入器无法折叠作用于标量的此算子。</translation>
    </message>
    <message>
      <source>The importer fails to fold this operator on an initializer.</source>
      <translation>导入器无法折叠作用于初始化器的此算子。</translation>
    </message>
    <message>
      <source>The importer fails to fold this operator.</source>
      <translation>导入器无法折叠此算子。</translation>
    </message>
    <message>
      <source>The importer fails to fuse a quantized Gemm unless its bias is stored as floats.</source>
      <translation>除非偏置以浮点数存储，否则导入器融合量化的 Gemm 时会失败。</translation>
    </message>
    <message>
      <source>The importer fuses this into a layer that normalises all axes from the second up to the one named.</source>
      <translation>导入器会将其融合为一个层，该层对从第二个轴到指定轴的所有轴归一化。</translation>
    </message>
    <message>
      <source>The importer fuses this into the Gather before it, which then loses its axis.</source>
      <translation>导入器会把它融合进前面的 Gather，该 Gather 随后会丢失其轴。</translation>
    </message>
    <message>
      <source>The importer fuses this into the weights of the convolution before it, which goes wrong if they are computed, or those of a ConvTranspose are grouped or shared.</source>
      <translation>导入器会把它融合进前面卷积的权重；若权重是算出来的，或 ConvTranspose 的权重是分组或共用的，融合就会出错。</translation>
    </message>
    <message>
      <source>The importer has folded {blob} and lost its rank. Store it in the model.</source>
      <translation>导入器折叠了 {blob} 并丢失了它的秩。请将其存入模型。</translation>
    </message>
    <message>
      <source>The importer has no layer for the operators that the next lines list.</source>
      <translation>对于后续几行列出的算子，导入器没有对应的层。</translation>
    </message>
    <message>
      <source>The importer has no layer for {op}.</source>
      <translation>导入器没有 {op} 对应的层。</translation>
    </message>
    <message>
      <source>The importer loses the rank of a tensor that it has folded. Store it in the model.</source>
      <translation>导入器会丢失被它折叠的张量的秩。请将该张量存入模型。</translation>
    </message>
    <message>
      <source>The importer may take this for a LayerNormalization, whose scale and bias it expects as the second operands and as constant vectors.</source>
      <translation>导入器可能将其当作 LayerNormalization，并要求缩放系数和偏置都是第二个操作数且为常量向量。</translation>
    </message>
    <message>
      <source>The importer needs {blob} as a constant.</source>
      <translation>导入器要求 {blob} 是常量。</translation>
    </message>
    <message>
      <source>The importer needs {tensor} as a constant.</source>
      <translation>导入器要求 {tensor} 为常量。</translation>
    </message>
    <message>
      <source>The importer neither folds this operator nor runs it on a constant.</source>
      <translation>导入器既不会折叠此算子，也不能对常量运行它。</translation>
    </message>
    <message>
      <source>The importer reads a computed tensor as a constant, as it does the quantized bias of a Gemm.</source>
      <translation>导入器将计算得到的张量当作常量读取，例如 Gemm 的量化偏置。</translation>
    </message>
    <message>
      <source>The importer refused a node. Set OPENCV_LOG_LEVEL=INFO to learn which.</source>
      <translation>导入器拒绝了某个节点。设置 OPENCV_LOG_LEVEL=INFO 可查看是哪一个。</translation>
    </message>
    <message>
      <source>The importer refused this {op}: {reason}</source>
      <translation>导入器拒绝了此 {op}：{reason}</translation>
    </message>
    <message>
      <source>The importer reorders the weights where they are, which spoils them for their other readers.</source>
      <translation>导入器会就地重排权重，使其他读取这些权重的节点得到错误的数据。</translation>
    </message>
    <message>
      <source>The importer stopped at this {op}.</source>
      <translation>导入器在此 {op} 处中止。</translation>
    </message>
    <message>
      <source>The importer takes a dynamic batch for 1, and fixes that size here.</source>
      <translation>导入器将动态的 batch 维当作 1，并在此处固定该大小。</translation>
    </message>
    <message>
      <source>The importer takes any opset, but does not know what later ones have changed.</source>
      <translation>导入器接受任何 opset，但不了解较新 opset 中的变化。</translation>
    </message>
    <message>
      <source>The importer takes the constant for a bias along the last axis, since it has as many elements.</source>
      <translation>由于元素个数相同，导入器把该常量当作沿最后一个轴的偏置。</translation>
    </message>
    <message>
      <source>The importer takes the constant for the bias of a Gemm, which fails above rank 2.</source>
      <translation>导入器把该常量当作 Gemm 的偏置，而偏置的秩大于 2 时会失败。</translation>
    </message>
    <message>
      <source>The importer takes the constant for the bias of the MatMul, and fails since it enlarges the result.</source>
      <translation>导入器将该常量当作 MatMul 的偏置，但它会扩大结果的形状，因而失败。</translation>
    </message>
    <message>
      <source>The importer takes this for a Celu, and crashes unless its factors come from Constant nodes.</source>
      <translation>导入器会将其当作 Celu，除非其系数来自 Constant 节点，否则会崩溃。</translation>
    </message>
    <message>
      <source>The importer takes this for a GELU, and crashes since the constants are not where it expects them.</source>
      <translation>导入器会将其当作 GELU，并因常量不在预期位置而崩溃。</translation>
    </message>
    <message>
      <source>The importer takes this for a HardSwish although the gate is computed from another tensor, and gives wrong values.</source>
      <translation>尽管门控值由另一个张量算出，导入器仍会将其当作 HardSwish，导致结果错误。</translation>
    </message>
    <message>
      <source>The importer takes this for a Mish although the gate is computed from another tensor, and gives wrong values.</source>
      <translation>尽管门控值由另一个张量算出，导入器仍会将其当作 Mish，导致结果错误。</translation>
    </message>
    <message>
      <source>The importer takes this for a Softplus although it does not add 1, and gives wrong values.</source>
      <translation>尽管所加的值不是 1，导入器仍会将其当作 Softplus，导致结果错误。</translation>
    </message>
    <message>
      <source>The importer takes this for the normalisation of one tensor along one axis, which it is not.</source>
      <translation>导入器会将其当作单个张量沿单个轴的归一化，但实际并非如此。</translation>
    </message>
    <message>
      <source>The importer tries to fold this node, and often loses the rank or type of the result. Store the result in the model.</source>
      <translation>导入器会尝试折叠此节点，且常会丢失结果的秩或类型。请将结果存入模型。</translation>
    </message>
    <message>
      <source>The importer works out shapes while loading, and takes a dynamic size other than the batch for 0.</source>
      <translation>导入器在加载时推导形状，并将 batch 维以外的动态大小当作 0。</translation>
    </message>
    <message>
      <source>The indices count from the start of each channel, not of the tensor.</source>
      <translation>索引从每个通道的开头算起，而不是从张量的开头。</translation>
    </message>
    <message>
      <source>The indices exist only if the values are read too.</source>
      <translation>只有同时读取值时，索引才存在。</translation>
    </message>
    <message>
      <source>The indices have at most 4 dimensions.</source>
      <translation>索引最多有 4 个维度。</translation>
    </message>
    <message>
      <source>The indices may be no larger than the data on any axis.</source>
      <translation>索引张量在任何轴上的大小都不得超过数据张量。</translation>
    </message>
    <message>
      <source>The indices must be as large as the data on all other axes.</source>
      <translation>在其余所有轴上，索引必须与数据一样大。</translation>
    </message>
    <message>
      <source>The indices must not be larger than the data on any axis.</source>
      <translation>在任何轴上，索引都不得大于数据。</translation>
    </message>
    <message>
      <source>The indices output is not available.</source>
      <translation>索引输出不可用。</translation>
    </message>
    <message>
      <source>The inputs of this {op} must have one type.</source>
      <translation>此 {op} 的各输入类型必须相同。</translation>
    </message>
    <message>
      <source>The limits and thresholds must be constants.</source>
      <translation>上限和阈值必须是常量。</translation>
    </message>
    <message>
      <source>The limits of a Clip must be constants.</source>
      <translation>Clip 的上下限必须是常量。</translation>
    </message>
    <message>
      <source>The loader needs the tensor {tensor} as a constant, and could not fold what computes it.</source>
      <translation>加载器要求张量 {tensor} 为常量，但无法折叠计算它的节点。</translation>
    </message>
    <message>
      <source>The loader refused this node: {reason}</source>
      <translation>加载器拒绝了此节点：{reason}</translation>
    </message>
    <message>
      <source>The log asks for a constant where the model computes a value.</source>
      <translation>日志要求使用常量，而模型中该值是计算得到的。</translation>
    </message>
    <message>
      <source>The log objects to a dynamic shape.</source>
      <translation>日志指出动态形状有问题。</translation>
    </message>
    <message>
      <source>The log objects to a tensor's rank.</source>
      <translation>日志指出某个张量的秩有问题。</translation>
    </message>
    <message>
      <source>The log objects to an element type.</source>
      <translation>日志指出某种元素类型有问题。</translation>
    </message>
    <message>
      <source>The log objects to the IR version.</source>
      <translation>日志指出 IR 版本有问题。</translation>
    </message>
    <message>
      <source>The log objects to the opset.</source>
      <translation>日志指出 opset 有问题。</translation>
    </message>
    <message>
      <source>The log says that the toolchain lacks an operator.</source>
      <translation>日志表明工具链缺少某个算子。</translation>
    </message>
    <message>
      <source>The lower bound must not be above the upper.</source>
      <translation>下界不得大于上界。</translation>
    </message>
    <message>
      <source>The manual asks for opset 10 or 11, and 9 is known to work too.</source>
      <translation>手册要求 opset 10 或 11，已知 9 也可用。</translation>
    </message>
    <message>
      <source>The mapper can crash on a PRelu that does not follow a convolution.</source>
      <translation>PRelu 不紧跟在卷积之后时，mapper 可能崩溃。</translation>
    </message>
    <message>
      <source>The mapper can crash on two constant factors in a row between linear layers.</source>
      <translation>线性层之间连续两个常量因子可能使 mapper 崩溃。</translation>
    </message>
    <message>
      <source>The mapper can crash where ArgMax and ReduceMax both read a Softmax that is written out and transposed.</source>
      <translation>当 ArgMax 和 ReduceMax 都读取一个展开书写并经过转置的 Softmax 时，mapper 可能崩溃。</translation>
    </message>
    <message>
      <source>The mapper can crash where a constant enlarges the result of a Reshape.</source>
      <translation>常量扩大了 Reshape 结果的形状时，mapper 可能崩溃。</translation>
    </message>
    <message>
      <source>The mapper can fail on a size of -1 where a Reshape changes only height and width.</source>
      <translation>当 Reshape 只改变高和宽时，mapper 可能因大小为 -1 而失败。</translation>
    </message>
    <message>
      <source>The mapper cannot calibrate a float64 tensor.</source>
      <translation>mapper 无法校准 float64 张量。</translation>
    </message>
    <message>
      <source>The mapper counts the padding into the average.</source>
      <translation>mapper 会将填充计入平均值。</translation>
    </message>
    <message>
      <source>The mapper crashes on a GRU without its second output.</source>
      <translation>GRU 没有第二个输出时，mapper 会崩溃。</translation>
    </message>
    <message>
      <source>The mapper crashes on peepholes.</source>
      <translation>窥孔连接会导致 mapper 崩溃。</translation>
    </message>
    <message>
      <source>The mapper draws the numbers once and stores them.</source>
      <translation>mapper 只生成一次随机数，并将其存储下来。</translation>
    </message>
    <message>
      <source>The mapper drops an input whose values nothing reads, and then fails on the number of inputs.</source>
      <translation>mapper 会丢弃值未被任何节点读取的输入，随后因输入个数不符而失败。</translation>
    </message>
    <message>
      <source>The mapper fails on a 3-D convolution that leaves dilations out.</source>
      <translation>三维卷积省略 dilations 时，mapper 会失败。</translation>
    </message>
    <message>
      <source>The mapper fails on a Clip without bounds.</source>
      <translation>Clip 没有上下界时，mapper 会失败。</translation>
    </message>
    <message>
      <source>The mapper fails on a Resize of uint8.</source>
      <translation>对 uint8 做 Resize 会使 mapper 失败。</translation>
    </message>
    <message>
      <source>The mapper fuses a square root with the division by it, and fails if anything else reads the root.</source>
      <translation>mapper 会把平方根与除以它的除法融合，若还有其他节点读取该平方根就会失败。</translation>
    </message>
    <message>
      <source>The mapper fuses this into an activation that only the BPU has, and fails if no BPU layer is beside it.</source>
      <translation>mapper 会把它融合为只有 BPU 才有的激活函数；如果旁边没有 BPU 层，就会失败。</translation>
    </message>
    <message>
      <source>The mapper loses padding when it makes a 1-D pool a 2-D one.</source>
      <translation>mapper 将一维池化转为二维时会丢失填充。</translation>
    </message>
    <message>
      <source>The mapper merges the Pad into this convolution, and on the CPU padding must be the same on both sides.</source>
      <translation>mapper 会将 Pad 合并进此卷积，而在 CPU 上两侧的填充必须相同。</translation>
    </message>
    <message>
      <source>The mapper merges two such nodes in a row, and crashes if they read the same constant.</source>
      <translation>mapper 会合并连续两个这样的节点，若它们读取同一个常量就会崩溃。</translation>
    </message>
    <message>
      <source>The mapper mixes up the samples of a batch.</source>
      <translation>mapper 会混淆同一批中的样本。</translation>
    </message>
    <message>
      <source>The mapper multiplies both values by a mask, which the CPU computes.</source>
      <translation>mapper 会将两个值都乘以掩码，而该掩码由 CPU 计算。</translation>
    </message>
    <message>
      <source>The mapper multiplies both values by a mask, which turns an infinity into NaN.</source>
      <translation>mapper 会将两个值都乘以掩码，这会使无穷大变为 NaN。</translation>
    </message>
    <message>
      <source>The mapper quantizes a float model by itself. With these nodes in a model, it leaves the other nodes off the BPU or fails.</source>
      <translation>mapper 会自行量化浮点模型。模型中含有这些节点时，它不会将其他节点放到 BPU 上，或者直接失败。</translation>
    </message>
    <message>
      <source>The mapper removes a node that changes nothing, and fails if two outputs then are one tensor.</source>
      <translation>mapper 会移除不起作用的节点；若两个输出因此成为同一个张量，则会失败。</translation>
    </message>
    <message>
      <source>The mapper removes the node, and fails if its mask is read.</source>
      <translation>mapper 会移除该节点；若其 mask 被读取，则会失败。</translation>
    </message>
    <message>
      <source>The mapper takes C for one value per column, and does not broadcast it.</source>
      <translation>mapper 将 C 当作每列一个值，不会对其广播。</translation>
    </message>
    <message>
      <source>The mapper takes a branch only where the condition is constant.</source>
      <translation>仅当条件为常量时，mapper 才支持分支。</translation>
    </message>
    <message>
      <source>The mapper takes a stored initial state only for batch 1.</source>
      <translation>仅当批大小为 1 时，mapper 才支持存储在模型中的初始状态。</translation>
    </message>
    <message>
      <source>The mapper takes it apart, and some of the pieces run on the ARM CPU.</source>
      <translation>mapper 会将其拆分，其中一些部分在 ARM CPU 上运行。</translation>
    </message>
    <message>
      <source>The mapper unrolls every step, and ignores sequence_lens and clip.</source>
      <translation>mapper 会展开每个时间步，并忽略 sequence_lens 和 clip。</translation>
    </message>
    <message>
      <source>The mapper works out other pads from output_shape than ONNX does.</source>
      <translation>mapper 根据 output_shape 算出的填充与 ONNX 的不同。</translation>
    </message>
    <message>
      <source>The mask and training_mode do not work.</source>
      <translation>mask 和 training_mode 不可用。</translation>
    </message>
    <message>
      <source>The mean of integers is rounded in place of being cut off.</source>
      <translation>整数的平均值会被四舍五入，而不是截断。</translation>
    </message>
    <message>
      <source>The mode CRD needs a static shape.</source>
      <translation>CRD 模式需要静态形状。</translation>
    </message>
    <message>
      <source>The mode “max” gives wrong values.</source>
      <translation>“max”模式会导致结果错误。</translation>
    </message>
    <message>
      <source>The model fails ONNX's own check or shape inference.</source>
      <translation>模型未通过 ONNX 自身的检查或形状推断。</translation>
    </message>
    <message>
      <source>The model has IR version {version}, and the toolchain reads at most {limit}.</source>
      <translation>模型的 IR 版本为 {version}，而工具链最高只能读取 {limit}。</translation>
    </message>
    <message>
      <source>The model has IR version {version}, and this ONNX Runtime reads at most {limit}.</source>
      <translation>模型的 IR 版本为 {version}，而此 ONNX Runtime 最高只能读取 {limit}。</translation>
    </message>
    <message>
      <source>The model has a tensor type that OpenVINO lacks.</source>
      <translation>模型含有 OpenVINO 不支持的张量类型。</translation>
    </message>
    <message>
      <source>The model has dynamic dimensions. Pin them, or give input_shape.</source>
      <translation>模型含动态维度。请将其固定，或指定 input_shape。</translation>
    </message>
    <message>
      <source>The model has dynamic inputs. Give the builder an optimization profile, or pin the dimensions.</source>
      <translation>模型含动态输入。请为构建器提供优化配置（optimization profile），或固定维度。</translation>
    </message>
    <message>
      <source>The model is not at fault. A Python package is missing, or does not fit the others.</source>
      <translation>问题不在模型。某个 Python 包缺失，或与其他包不兼容。</translation>
    </message>
    <message>
      <source>The model is not at fault. A library that the toolchain needs is missing, or of another version.</source>
      <translation>问题不在模型。工具链所需的某个库缺失，或版本不符。</translation>
    </message>
    <message>
      <source>The model is not at fault. A program that the toolchain needs is missing, or is for another machine.</source>
      <translation>问题不在模型。工具链所需的某个程序缺失，或是为其他平台构建的。</translation>
    </message>
    <message>
      <source>The model is not at fault. In the config, compile_mode must be one of {allowed}.</source>
      <translation>问题不在模型。配置中的 compile_mode 必须是 {allowed} 之一。</translation>
    </message>
    <message>
      <source>The model is not at fault. In the config, {key} must be one of {allowed}.</source>
      <translation>问题不在模型。配置中的 {key} 必须是 {allowed} 之一。</translation>
    </message>
    <message>
      <source>The model is not at fault. In the config, {key} needs one entry for each input, separated by “;”, with None for a featuremap.</source>
      <translation>问题不在模型。配置中的 {key} 需要为每个输入各写一项，以“;”分隔，featuremap 写 None。</translation>
    </message>
    <message>
      <source>The model is not at fault. The device or its driver is missing, or does not fit the toolchain.</source>
      <translation>问题不在模型。设备或其驱动缺失，或与工具链不匹配。</translation>
    </message>
    <message>
      <source>The model is not at fault. The program did not find its file.</source>
      <translation>问题不在模型。程序未找到其文件。</translation>
    </message>
    <message>
      <source>The model is not at fault. The program fed an input of another element type than the model declares.</source>
      <translation>问题不在模型。程序传入的输入的元素类型与模型声明的不同。</translation>
    </message>
    <message>
      <source>The model is not at fault. The program must create its network with the EXPLICIT_BATCH flag (trtexec --explicitBatch on old releases), and the batch is then the first dimension of the inputs.</source>
      <translation>问题不在模型。程序必须用 EXPLICIT_BATCH 标志创建网络（旧版本中为 trtexec --explicitBatch），此时 batch 维即输入的第一个维度。</translation>
    </message>
    <message>
      <source>The model is not at fault. The program must name its execution providers.</source>
      <translation>问题不在模型。程序必须指明其执行提供程序。</translation>
    </message>
    <message>
      <source>The model is not at fault. The program uses other names for the inputs or outputs than the model does.</source>
      <translation>问题不在模型。程序使用的输入或输出名称与模型中的不同。</translation>
    </message>
    <message>
      <source>The model is not at fault. The support package Deep Learning Toolbox Converter for ONNX Model Format is not installed.</source>
      <translation>问题不在模型。未安装支持包 Deep Learning Toolbox Converter for ONNX Model Format。</translation>
    </message>
    <message>
      <source>The model is not at fault. The toolchain has no valid licence.</source>
      <translation>问题不在模型。工具链没有有效的许可证。</translation>
    </message>
    <message>
      <source>The model is not at fault. This MATLAB lacks the import function: it is too old, or has no Deep Learning Toolbox.</source>
      <translation>问题不在模型。此 MATLAB 缺少导入函数：版本过旧，或未安装 Deep Learning Toolbox。</translation>
    </message>
    <message>
      <source>The model is not at fault. {key} is not a key of this part of the config.</source>
      <translation>问题不在模型。{key} 不是配置中这一部分的有效键。</translation>
    </message>
    <message>
      <source>The model loaded, but the back end lacks a kernel for a node, usually because of its type.</source>
      <translation>模型已加载，但后端缺少某个节点的内核，通常是其类型所致。</translation>
    </message>
    <message>
      <source>The model must fit one protobuf of 2 GiB.</source>
      <translation>模型必须能放入单个 2 GiB 的 protobuf。</translation>
    </message>
    <message>
      <source>The model was cut into {count} parts for Core ML.</source>
      <translation>模型被切分为 {count} 个部分交给 Core ML。</translation>
    </message>
    <message>
      <source>The model was cut into {count} parts for the device.</source>
      <translation>模型被切分为 {count} 个部分交给设备。</translation>
    </message>
    <message>
      <source>The model was parsed, but could not be placed on the chip. It has {memory}.</source>
      <translation>模型解析成功，但无法布置到芯片上。模型有 {memory}。</translation>
    </message>
    <message>
      <source>The model was parsed, but does not fit the chip. It has {memory}.</source>
      <translation>模型解析成功，但超出了芯片容量。模型有 {memory}。</translation>
    </message>
    <message>
      <source>The network is empty, because parsing failed or the program did not check that it had finished.</source>
      <translation>网络为空，因为解析失败，或程序未检查解析是否已完成。</translation>
    </message>
    <message>
      <source>The node was imported, but its layer cannot run.</source>
      <translation>节点已导入，但其对应的层无法运行。</translation>
    </message>
    <message>
      <source>The old importONNXNetwork takes only images. Use importNetworkFromONNX.</source>
      <translation>旧的 importONNXNetwork 仅支持图像。请使用 importNetworkFromONNX。</translation>
    </message>
    <message>
      <source>The old importONNXNetwork takes only one output. Use importNetworkFromONNX.</source>
      <translation>旧的 importONNXNetwork 仅支持单个输出。请使用 importNetworkFromONNX。</translation>
    </message>
    <message>
      <source>The operator list is one user's transcription of the vendor's table. Supported means listed for the BPU; almost none of its size and type limits are known, so they are not checked.</source>
      <translation>算子列表由一位用户转录自厂商的表格。“支持”表示被列为 BPU 算子；其大小和类型限制几乎都不详，因此不作检查。</translation>
    </message>
    <message>
      <source>The optimiser can fail on a Concat of one tensor with itself between two changes of shape.</source>
      <translation>在两次形状变换之间对张量与其自身执行 Concat 时，优化器可能失败。</translation>
    </message>
    <message>
      <source>The optimiser can fail on a tensor that is repeated between two Transposes, and it adds one before a MatMul.</source>
      <translation>张量在两个 Transpose 之间被重复时，优化器可能失败，而它会在 MatMul 之前添加一个 Transpose。</translation>
    </message>
    <message>
      <source>The optimiser fails on a linear layer over a batch of windows that are then regrouped.</source>
      <translation>对一批窗口做线性层、随后又重新分组时，优化器会失败。</translation>
    </message>
    <message>
      <source>The optimiser fails on a mean over height and width that drops those axes. Keep them, and flatten afterwards.</source>
      <translation>沿高和宽求均值且不保留这两个轴时，优化器会失败。请保留这两个轴，之后再展平。</translation>
    </message>
    <message>
      <source>The optimiser fails on a negative axis after a Transpose.</source>
      <translation>Transpose 之后的负轴会使优化器失败。</translation>
    </message>
    <message>
      <source>The optimiser fails on attention that broadcasts one head of keys or values.</source>
      <translation>对广播单个键头或值头的注意力，优化器会失败。</translation>
    </message>
    <message>
      <source>The optimiser fails on attention whose queries, keys and values come from one Gemm.</source>
      <translation>对查询、键和值来自同一个 Gemm 的注意力，优化器会失败。</translation>
    </message>
    <message>
      <source>The optimiser fails on attention whose queries, keys or values are constant.</source>
      <translation>对查询、键或值为常量的注意力，优化器会失败。</translation>
    </message>
    <message>
      <source>The optimiser fails on the attribute “layout”, even at its default, when it fuses the Transpose that follows.</source>
      <translation>优化器融合其后的 Transpose 时，会因属性“layout”而失败，即使该属性为默认值。</translation>
    </message>
    <message>
      <source>The optimiser fails to bring this Softmax down to rank 4.</source>
      <translation>优化器无法把此 Softmax 降到秩 4。</translation>
    </message>
    <message>
      <source>The optimiser fails when it merges what picks channels from the parts of one tensor.</source>
      <translation>优化器在合并从同一张量各部分选取通道的节点时会失败。</translation>
    </message>
    <message>
      <source>The optimiser fails when two constants come before a transposed tensor, and it may move a Transpose here.</source>
      <translation>两个常量排在转置后的张量之前时，优化器会失败，而它可能将某个 Transpose 移到此处。</translation>
    </message>
    <message>
      <source>The optimiser fails when two constants come before a transposed tensor.</source>
      <translation>两个常量排在转置后的张量之前时，优化器会失败。</translation>
    </message>
    <message>
      <source>The optimiser fails while it turns this Max and Min into a Clip.</source>
      <translation>优化器将此处的 Max 和 Min 转为 Clip 时会失败。</translation>
    </message>
    <message>
      <source>The optimiser merges lookups that have the same indices, even if their tables differ.</source>
      <translation>优化器会合并索引相同的查表操作，即使它们的表不同。</translation>
    </message>
    <message>
      <source>The optimiser's rule {rule} failed on the nodes that the log lists above. disable_rules in rknn.config turns it off.</source>
      <translation>优化器的规则 {rule} 在日志上文列出的节点上失败。可用 rknn.config 中的 disable_rules 将其关闭。</translation>
    </message>
    <message>
      <source>The optimizer inlines an If whose condition is constant, which can change the results or fail where a branch passes a constant on.</source>
      <translation>优化器会内联条件为常量的 If，若某个分支直接传出常量，这可能改变结果或导致失败。</translation>
    </message>
    <message>
      <source>The optimizer merges this Pad into the MaxPool, which ignores its padding, so the result is wrong wherever a border is negative.</source>
      <translation>优化器会将此 Pad 合并进 MaxPool，而后者会忽略填充值，因此边缘为负值之处结果错误。</translation>
    </message>
    <message>
      <source>The padding always counts if the model comes from PyTorch.</source>
      <translation>模型来自 PyTorch 时，填充总会被计入。</translation>
    </message>
    <message>
      <source>The pads must be given for all axes.</source>
      <translation>必须为所有轴指定填充。</translation>
    </message>
    <message>
      <source>The pads must be the same at both ends.</source>
      <translation>两端的填充必须相同。</translation>
    </message>
    <message>
      <source>The parser could not map a tensor to its four-dimensional layout. It names no node; look at layer normalizations and at tensors of other ranks.</source>
      <translation>解析器无法将某个张量映射到其四维布局。它未指明节点；请检查层归一化以及其他秩的张量。</translation>
    </message>
    <message>
      <source>The parser did not find an input of a node. Releases up to 7.0 fail so on an optional input that is left out, and up to 6 on weights that are not listed as graph inputs.</source>
      <translation>解析器未找到某个节点的输入。7.0 及更早版本遇到被省略的可选输入时会这样失败；6 及更早版本遇到未列为图输入的权重时也会如此。</translation>
    </message>
    <message>
      <source>The parser does not have this operator: {reason}</source>
      <translation>解析器没有此算子：{reason}</translation>
    </message>
    <message>
      <source>The parser does not recognise this change of layout. In a detector's head, cut the model before it.</source>
      <translation>解析器无法识别此布局变换。若位于检测头中，请在它之前截断模型。</translation>
    </message>
    <message>
      <source>The parser has an importer for it, whose limits were not measured.</source>
      <translation>解析器有它的导入器，但其限制未经实测。</translation>
    </message>
    <message>
      <source>The parser has no importer for this operator, and no plugin of that name comes with it.</source>
      <translation>解析器没有此算子的导入器，也未附带同名插件。</translation>
    </message>
    <message>
      <source>The parser has no importer for this operator, so it needs a plugin of the same name.</source>
      <translation>解析器没有此算子的导入器，因此需要同名插件。</translation>
    </message>
    <message>
      <source>The parser has no importer for this operator.</source>
      <translation>解析器没有此算子的导入器。</translation>
    </message>
    <message>
      <source>The parser has no use for {op} at this place.</source>
      <translation>解析器无法处理此位置的 {op}。</translation>
    </message>
    <message>
      <source>The parser knows only standard operators.</source>
      <translation>解析器只识别标准算子。</translation>
    </message>
    <message>
      <source>The parser lost track of the tensor {tensor}. A user who met this at opset 10 got past it at opset 16.</source>
      <translation>解析器找不到张量 {tensor}。某用户在 opset 10 下遇到此问题，改用 opset 16 后得以解决。</translation>
    </message>
    <message>
      <source>The parser lost track of the tensor {tensor}. In a detector's head, cut the model before the node that reads it.</source>
      <translation>解析器找不到张量 {tensor}。若位于检测头中，请在读取它的节点之前截断模型。</translation>
    </message>
    <message>
      <source>The parser needs a plugin for NonZero that TensorRT-RTX does not come with.</source>
      <translation>解析器需要 NonZero 的插件，而 TensorRT-RTX 未附带该插件。</translation>
    </message>
    <message>
      <source>The parser needs a plugin for it that TensorRT-RTX does not come with.</source>
      <translation>解析器需要它的插件，而 TensorRT-RTX 未附带该插件。</translation>
    </message>
    <message>
      <source>The parser reads it as the standard operator of that name, whose inputs differ.</source>
      <translation>解析器会将其当作同名的标准算子，而两者的输入不同。</translation>
    </message>
    <message>
      <source>The parser reads the kernel's size from kernel_shape, and crashes where that is left out.</source>
      <translation>解析器从 kernel_shape 读取核大小，省略该属性时会崩溃。</translation>
    </message>
    <message>
      <source>The parser refused this node ({kind}): {reason}</source>
      <translation>解析器拒绝了此节点（{kind}）：{reason}</translation>
    </message>
    <message>
      <source>The parser refused this node.</source>
      <translation>解析器拒绝了此节点。</translation>
    </message>
    <message>
      <source>The parser refused this {op}: {reason}</source>
      <translation>解析器拒绝了此 {op}：{reason}</translation>
    </message>
    <message>
      <source>The parser refuses every {op}, whatever its form.</source>
      <translation>解析器会拒绝所有 {op}，无论其形式如何。</translation>
    </message>
    <message>
      <source>The parser refuses this operator unless it is folded away.</source>
      <translation>除非此算子被折叠掉，否则解析器会拒绝它。</translation>
    </message>
    <message>
      <source>The parser reports this operator as unsupported unless it is folded away.</source>
      <translation>除非此算子被折叠掉，否则解析器会报告不支持。</translation>
    </message>
    <message>
      <source>The parser stopped at this {op}.</source>
      <translation>解析器在此 {op} 处停止。</translation>
    </message>
    <message>
      <source>The parser suggests ending the device part here.</source>
      <translation>解析器建议在此处结束设备部分。</translation>
    </message>
    <message>
      <source>The parser takes Erf only inside a GELU that is spelt as PyTorch spells it, and did not recognise this one.</source>
      <translation>解析器仅支持位于 GELU 内的 Erf，且该 GELU 的写法须与 PyTorch 一致；此处的未被识别。</translation>
    </message>
    <message>
      <source>The parser takes only changes of layout that it recognises, such as before a dense layer.</source>
      <translation>解析器只支持它能识别的布局变换，例如全连接层之前的变换。</translation>
    </message>
    <message>
      <source>The parts are expected to be written straight into the result, which does not happen for the model's only input.</source>
      <translation>各部分本应直接写入结果，但对于模型唯一的输入并不会这样做。</translation>
    </message>
    <message>
      <source>The plugin has the oldest interface, which needs an implicit batch. ONNX models have an explicit one.</source>
      <translation>该插件使用最旧的接口，需要隐式 batch 维，而 ONNX 模型的 batch 维是显式的。</translation>
    </message>
    <message>
      <source>The plugin that runs it by default needs the scale and bias as initializers.</source>
      <translation>默认运行它的插件要求缩放系数和偏置为初始化器。</translation>
    </message>
    <message>
      <source>The program fed {input} in a shape that the model does not declare. Feed the declared shape, or make that dimension dynamic.</source>
      <translation>程序传入的 {input} 的形状与模型声明的不符。请按声明的形状传入，或将该维度设为动态。</translation>
    </message>
    <message>
      <source>The provider claimed this {op}, and Qualcomm's validator then refused it, usually for its type or rank.</source>
      <translation>提供程序接管了此 {op}，但随后高通的验证器拒绝了它（通常是类型或秩的原因）。</translation>
    </message>
    <message>
      <source>The provider fuses a scalar factor into the Softmax behind it, which works only for a positive factor and the last axis.</source>
      <translation>执行提供程序会把标量因子融合进其后的 Softmax，这只对正因子和最后一个轴有效。</translation>
    </message>
    <message>
      <source>The provider fuses it with its Sqrt even if the shape is dynamic, and no session can be made.</source>
      <translation>即使形状是动态的，提供程序也会将其与相应的 Sqrt 融合，导致无法创建会话。</translation>
    </message>
    <message>
      <source>The provider has no builder for it, so it runs on the CPU.</source>
      <translation>提供程序没有对应的构建器，因此它在 CPU 上运行。</translation>
    </message>
    <message>
      <source>The provider has no builder for it. It runs on the CPU if ONNX Runtime has a kernel, which the target onnxruntime tells.</source>
      <translation>提供程序没有对应的构建器。若 ONNX Runtime 有相应内核，它会在 CPU 上运行；可通过目标平台 onnxruntime 确认。</translation>
    </message>
    <message>
      <source>The provider has no builder for {op}, so it runs on the CPU.</source>
      <translation>提供程序没有 {op} 的构建器，因此它在 CPU 上运行。</translation>
    </message>
    <message>
      <source>The provider left {tensor} out of its graph, as it does with an empty tensor, and the run fails.</source>
      <translation>提供程序未将 {tensor} 纳入其图中（空张量就会被这样处理），导致运行失败。</translation>
    </message>
    <message>
      <source>The provider takes a Transpose of rank 6 with the Reshapes around it, and cannot finalize the graph if their result has rank 6 too.</source>
      <translation>执行提供程序会把秩为 6 的 Transpose 连同其前后的 Reshape 一起接收，若它们的结果秩也为 6，就无法完成图的最终构建。</translation>
    </message>
    <message>
      <source>The rank of {name} is unknown, usually because axes or a shape are computed at run time.</source>
      <translation>{name} 的秩未知，通常是因为轴或形状在运行时才计算。</translation>
    </message>
    <message>
      <source>The reduction is ignored.</source>
      <translation>reduction 会被忽略。</translation>
    </message>
    <message>
      <source>The result is always sorted.</source>
      <translation>结果总是已排序的。</translation>
    </message>
    <message>
      <source>The result must not be a scalar.</source>
      <translation>结果不得是标量。</translation>
    </message>
    <message>
      <source>The runtime has no float8e8m0 tensors.</source>
      <translation>运行时不支持 float8e8m0 张量。</translation>
    </message>
    <message>
      <source>The same parser as for Hailo-8; no difference in operators is known. The chip is smaller, so a parsed model is less likely to fit. Hailo's layer tables are not public, so the rules rest on users' logs and tests.</source>
      <translation>解析器与 Hailo-8 相同，未发现算子方面的差异。此芯片较小，因此解析成功的模型更容易超出容量。Hailo 的层支持表未公开，因此规则依据的是用户的日志和测试。</translation>
    </message>
    <message>
      <source>The scale is not broadcast.</source>
      <translation>缩放系数不会被广播。</translation>
    </message>
    <message>
      <source>The scale is taken from the sizes, which differs where they were rounded.</source>
      <translation>缩放系数根据尺寸推算，尺寸经过取整时会有偏差。</translation>
    </message>
    <message>
      <source>The scales are replaced by the ratio of the sizes, which differs where a size is rounded.</source>
      <translation>缩放系数会被替换为尺寸之比，尺寸经过取整时会有偏差。</translation>
    </message>
    <message>
      <source>The scales must be present, even if empty.</source>
      <translation>必须提供 scales，即使为空。</translation>
    </message>
    <message>
      <source>The scales must both enlarge by a whole number, or both shrink by one that divides the size.</source>
      <translation>两个缩放系数必须都按整数倍放大，或都按能整除尺寸的整数倍缩小。</translation>
    </message>
    <message>
      <source>The scales of a Resize must be present and constant.</source>
      <translation>Resize 必须提供 scales，且其必须是常量。</translation>
    </message>
    <message>
      <source>The second input must be constant.</source>
      <translation>第二个输入必须是常量。</translation>
    </message>
    <message>
      <source>The second operand must be a matrix or a constant.</source>
      <translation>第二个操作数必须是矩阵或常量。</translation>
    </message>
    <message>
      <source>The second operand needs rank 2 or more, and no more than the first.</source>
      <translation>第二个操作数的秩必须至少为 2，且不得大于第一个操作数的秩。</translation>
    </message>
    <message>
      <source>The seed is ignored.</source>
      <translation>seed 会被忽略。</translation>
    </message>
    <message>
      <source>The sequence_lens input is refused.</source>
      <translation>sequence_lens 输入会被拒绝。</translation>
    </message>
    <message>
      <source>The shapes at this node no longer fit. If the model is valid, one of the toolchain's own rewrites broke it.</source>
      <translation>此节点处的形状不再匹配。若模型本身有效，则是工具链自身的某项改写破坏了它。</translation>
    </message>
    <message>
      <source>The shapes at this {op} conflict: {reason}</source>
      <translation>此 {op} 处的形状冲突：{reason}</translation>
    </message>
    <message>
      <source>The shapes or types at this node conflict.</source>
      <translation>此节点处的形状或类型冲突。</translation>
    </message>
    <message>
      <source>The shapes that OpenCV has worked out do not fit this node. The cause may be an earlier node, or an input of another size.</source>
      <translation>OpenCV 推导出的形状与此节点不匹配。原因可能在于前面的某个节点，或输入的大小不符。</translation>
    </message>
    <message>
      <source>The signal must be real.</source>
      <translation>信号必须是实数。</translation>
    </message>
    <message>
      <source>The size must be odd and at most 15, and beta at least 0.01.</source>
      <translation>size 必须为奇数且不超过 15，beta 至少为 0.01。</translation>
    </message>
    <message>
      <source>The size must be odd, on the CPU too.</source>
      <translation>size 必须为奇数，在 CPU 上也是如此。</translation>
    </message>
    <message>
      <source>The size of the axis must be static.</source>
      <translation>该轴的大小必须是静态的。</translation>
    </message>
    <message>
      <source>The size of this {op}'s result depends on the data, and the toolkit needs static shapes.</source>
      <translation>此 {op} 的结果大小取决于数据，而工具包需要静态形状。</translation>
    </message>
    <message>
      <source>The slope is one number, or one for each channel.</source>
      <translation>斜率须为单个数值，或每通道一个值。</translation>
    </message>
    <message>
      <source>The slope must be one value, or one for each channel of an image.</source>
      <translation>斜率须为单个数值，或图像的每个通道一个值。</translation>
    </message>
    <message>
      <source>The step, window and length must be initializers.</source>
      <translation>步长、窗口和长度必须是初始化器。</translation>
    </message>
    <message>
      <source>The steps of a Slice must be 1.</source>
      <translation>Slice 的步长必须为 1。</translation>
    </message>
    <message>
      <source>The system ended the toolchain, usually for lack of memory. The model needs {memory}.</source>
      <translation>系统终止了工具链，通常是因为内存不足。模型需要 {memory}。</translation>
    </message>
    <message>
      <source>The table asks for rank 4, although the 11.0 importer reshapes rank 3.</source>
      <translation>表中要求秩为 4，不过 11.0 的导入器会对秩为 3 的张量调整形状。</translation>
    </message>
    <message>
      <source>The table lists int32, but release 10.10 refused it.</source>
      <translation>表中列有 int32，但 10.10 版拒绝了它。</translation>
    </message>
    <message>
      <source>The tensor name {tensor} is defined more than once.</source>
      <translation>张量名称 {tensor} 被重复定义。</translation>
    </message>
    <message>
      <source>The tool tried to hold the model in one protobuf, which ends at 2 GiB.</source>
      <translation>工具试图将模型放入单个 protobuf，而其上限为 2 GiB。</translation>
    </message>
    <message>
      <source>The toolchain cannot calibrate a tensor of this type, such as float64.</source>
      <translation>工具链无法校准此类型的张量，例如 float64。</translation>
    </message>
    <message>
      <source>The toolchain crashed without naming a node. Check its memory first; the model needs {memory}.</source>
      <translation>工具链崩溃，且未指明节点。请先检查其内存；模型需要 {memory}。</translation>
    </message>
    <message>
      <source>The toolchain crashed without naming a node. Check that the model is valid and runs in ONNX Runtime, and that the container has the memory: the model needs {memory}, and calibration keeps several copies.</source>
      <translation>工具链崩溃，且未指明节点。请确认模型有效且能在 ONNX Runtime 中运行，并确认容器内存充足：模型需要 {memory}，而校准时会保留多份副本。</translation>
    </message>
    <message>
      <source>The toolchain failed in its step {step}; the cause follows in the log.</source>
      <translation>工具链在 {step} 步骤失败，原因见后续日志。</translation>
    </message>
    <message>
      <source>The toolchain implements this operator neither on the BPU nor on the CPU.</source>
      <translation>工具链在 BPU 和 CPU 上都未实现此算子。</translation>
    </message>
    <message>
      <source>The toolchain inferred another shape than the one that it had. Unless a likely cause is named here, its own inference has failed.</source>
      <translation>工具链推断出的形状与它已有的形状不同。如果此处没有指出可能的原因，则是它自身的推断出了错。</translation>
    </message>
    <message>
      <source>The toolchain kept {kept} of {given} inputs. It drops an input whose values nothing reads.</source>
      <translation>工具链保留了 {given} 个输入中的 {kept} 个。它会丢弃值未被任何节点读取的输入。</translation>
    </message>
    <message>
      <source>The toolchain placed this node on the CPU.</source>
      <translation>工具链将此节点分配到了 CPU。</translation>
    </message>
    <message>
      <source>The toolchain quantizes a float model by itself, and fails on QuantizeLinear and DequantizeLinear.</source>
      <translation>工具链会自行量化浮点模型，遇到 QuantizeLinear 和 DequantizeLinear 时会失败。</translation>
    </message>
    <message>
      <source>The toolchain quantizes a float32 model; a float16 input fails.</source>
      <translation>工具链量化的是 float32 模型；float16 输入会导致失败。</translation>
    </message>
    <message>
      <source>The toolchain ran out of memory. The model needs {memory}.</source>
      <translation>工具链内存不足。模型需要 {memory}。</translation>
    </message>
    <message>
      <source>The toolchain refused every form of this operator that was tried.</source>
      <translation>工具链拒绝了此算子所有已尝试的形式。</translation>
    </message>
    <message>
      <source>The toolchain refused these sizes.</source>
      <translation>工具链拒绝了这些尺寸。</translation>
    </message>
    <message>
      <source>The toolchain refused this IR version.</source>
      <translation>工具链拒绝了此 IR 版本。</translation>
    </message>
    <message>
      <source>The toolchain refused this attribute.</source>
      <translation>工具链拒绝了此属性。</translation>
    </message>
    <message>
      <source>The toolchain refused this form.</source>
      <translation>工具链拒绝了此形式。</translation>
    </message>
    <message>
      <source>The toolchain refused this input unless it was a constant.</source>
      <translation>此输入不是常量时，工具链拒绝了它。</translation>
    </message>
    <message>
      <source>The toolchain refused this opset.</source>
      <translation>工具链拒绝了此 opset。</translation>
    </message>
    <message>
      <source>The toolchain refused this rank.</source>
      <translation>工具链拒绝了此秩。</translation>
    </message>
    <message>
      <source>The toolchain refused this type.</source>
      <translation>工具链拒绝了此类型。</translation>
    </message>
    <message>
      <source>The toolchain took this form, and computed it wrongly.</source>
      <translation>工具链接受了此形式，但计算结果错误。</translation>
    </message>
    <message>
      <source>The toolchain's ONNX Runtime could not load the model, which breaks ONNX's rules or is newer than that runtime.</source>
      <translation>工具链的 ONNX Runtime 无法加载模型：模型违反了 ONNX 规则，或比该运行时更新。</translation>
    </message>
    <message>
      <source>The toolchain's ONNX Runtime has no kernel for this node, at this opset or type.</source>
      <translation>工具链的 ONNX Runtime 没有此节点在该 opset 或类型下的内核。</translation>
    </message>
    <message>
      <source>The toolchain's ONNX Runtime has no kernel for this {op}, at this opset or type.</source>
      <translation>工具链的 ONNX Runtime 没有此 {op} 在该 opset 或类型下的内核。</translation>
    </message>
    <message>
      <source>The toolchain's ONNX is older than the model's IR version. Lower the IR version.</source>
      <translation>工具链的 ONNX 过旧，不支持模型的 IR 版本。请降低 IR 版本。</translation>
    </message>
    <message>
      <source>The toolchain's table lists this operator as unsupported or not at all.</source>
      <translation>工具链的算子表将此算子列为不支持，或根本未列出。</translation>
    </message>
    <message>
      <source>The toolkit cannot convert this old form with a mask.</source>
      <translation>工具包无法转换这种带 mask 的旧形式。</translation>
    </message>
    <message>
      <source>The toolkit copies a constant “k” that several nodes read as “k_1”, “k_2” and so on. Such a name is taken here, which gives wrong values or an endless conversion.</source>
      <translation>工具包会将被多个节点读取的常量“k”复制为“k_1”“k_2”等。此处这类名称已被占用，会导致结果错误或转换永不结束。</translation>
    </message>
    <message>
      <source>The toolkit refuses {op}, which it takes to make the graph dynamic.</source>
      <translation>工具包拒绝 {op}，认为它会使图变为动态图。</translation>
    </message>
    <message>
      <source>The toolkit takes opsets up to 19.</source>
      <translation>工具包最高支持 opset 19。</translation>
    </message>
    <message>
      <source>The type stored for {tensor} is not the one that its node gives.</source>
      <translation>为 {tensor} 存储的类型与其节点输出的类型不符。</translation>
    </message>
    <message>
      <source>The value must be float32, int32 or int64.</source>
      <translation>该值必须是 float32、int32 或 int64。</translation>
    </message>
    <message>
      <source>The value to pad with must be constant.</source>
      <translation>填充值必须是常量。</translation>
    </message>
    <message>
      <source>The values must be float32, int64 or int32.</source>
      <translation>这些值必须是 float32、int64 或 int32。</translation>
    </message>
    <message>
      <source>The vendor's converter and NPU lists, and what the converter and its simulator did with test models, without calibration. Nothing was run on a device. The compiler rewrites the graph before it places it, so a node may run elsewhere than foreseen, and its optimiser may fail on groups of nodes that are not listed here. An unsupported operator can convert without an error and fail only on the device. The size limits of Transpose are not checked.</source>
      <translation>厂商的转换器和 NPU 支持列表，以及转换器及其模拟器处理测试模型（未经校准）的结果。未在设备上运行过任何模型。编译器在分配节点之前会改写图，因此节点的运行位置可能与预期不同，其优化器也可能在此处未列出的节点组合上失败。不支持的算子可能转换时不报错，到设备上才失败。未检查 Transpose 的尺寸限制。</translation>
    </message>
    <message>
      <source>The weights and the bias must both be constants.</source>
      <translation>权重和偏置都必须是常量。</translation>
    </message>
    <message>
      <source>The weights must be constant.</source>
      <translation>权重必须是常量。</translation>
    </message>
    <message>
      <source>The weights need a static shape.</source>
      <translation>权重的形状必须是静态的。</translation>
    </message>
    <message>
      <source>The weights, bias and initial state must be present and constant.</source>
      <translation>必须提供权重、偏置和初始状态，且它们都必须是常量。</translation>
    </message>
    <message>
      <source>The window must have fewer than 100000 elements.</source>
      <translation>窗口的元素个数必须少于 100000。</translation>
    </message>
    <message>
      <source>The wording that logs have in common</source>
      <translation>各类日志共有的措辞</translation>
    </message>
    <message>
      <source>The zero point must be written out.</source>
      <translation>必须显式写出零点。</translation>
    </message>
    <message>
      <source>There are no bool constants. Store numbers, and cast them.</source>
      <translation>不支持 bool 常量。请存储为数值，再进行类型转换。</translation>
    </message>
    <message>
      <source>There are no sequences or optionals.</source>
      <translation>不支持序列和可选类型。</translation>
    </message>
    <message>
      <source>There is no CPU kernel for 4-bit floats.</source>
      <translation>没有适用于 4 位浮点数的 CPU 内核。</translation>
    </message>
    <message>
      <source>There is no CPU kernel for this operator unless you register one.</source>
      <translation>此算子没有 CPU 内核，除非自行注册。</translation>
    </message>
    <message>
      <source>There is no CPU kernel for this operator.</source>
      <translation>此算子没有 CPU 内核。</translation>
    </message>
    <message>
      <source>There is no CPU kernel for this type.</source>
      <translation>没有适用于此类型的 CPU 内核。</translation>
    </message>
    <message>
      <source>There is no control flow on the device.</source>
      <translation>设备不支持控制流。</translation>
    </message>
    <message>
      <source>There is no kernel for this operator from opset 22 on.</source>
      <translation>从 opset 22 起，此算子没有内核。</translation>
    </message>
    <message>
      <source>There is no kernel for {op} at this opset and type.</source>
      <translation>{op} 在此 opset 和类型下没有内核。</translation>
    </message>
    <message>
      <source>There may not be more indices than elements along the axis.</source>
      <translation>索引的个数不得多于该轴上的元素个数。</translation>
    </message>
    <message>
      <source>These squares overflow float16 above 255, as a language model's activations do. One RMSNormalization does not.</source>
      <translation>数值超过 255 时这些平方会溢出 float16，语言模型的激活值正是如此。单个 RMSNormalization 则不会。</translation>
    </message>
    <message>
      <source>This belongs in post-processing on the host.</source>
      <translation>这应放在主机上的后处理中。</translation>
    </message>
    <message>
      <source>This chip needs core_num 1.</source>
      <translation>此芯片要求 core_num 为 1。</translation>
    </message>
    <message>
      <source>This coordinate transformation is refused.</source>
      <translation>此坐标变换会被拒绝。</translation>
    </message>
    <message>
      <source>This factor is infinite in float16, and turns the zeros of a mask into NaN.</source>
      <translation>该因子在 float16 中为无穷大，会把掩码中的零变成 NaN。</translation>
    </message>
    <message>
      <source>This follows from an operator that was not lowered, or from a Cast of bools or floats to int32.</source>
      <translation>这是由于某个算子未能转为底层算子，或某个 Cast 将 bool 或浮点数转换为 int32。</translation>
    </message>
    <message>
      <source>This form fails on vectors.</source>
      <translation>此形式用于向量时会失败。</translation>
    </message>
    <message>
      <source>This form has not been measured.</source>
      <translation>此形式未经实测。</translation>
    </message>
    <message>
      <source>This is a detector's box decoding, on which the parser fails (UnsupportedShuffleLayerError). End the device part at the head's last convolutions, and decode on the host.</source>
      <translation>这是检测器的边界框解码，解析器会在此失败（UnsupportedShuffleLayerError）。请在检测头最后的卷积处结束设备部分，并在主机上解码。</translation>
    </message>
    <message>
      <source>This is a detector's box decoding, on which the parser fails. End the device part at the head's last convolutions, and decode on the host.</source>
      <translation>这是检测器的边界框解码，解析器会在此失败。请在检测头最后的卷积处结束设备部分，并在主机上解码。</translation>
    </message>
    <message>
      <source>This is the node on which ONNX's checker stopped.</source>
      <translation>ONNX 检查器正是在此节点处中止的。</translation>
    </message>
    <message>
      <source>This node breaks a limit of the BPU, which the next line of the log names.</source>
      <translation>此节点超出了 BPU 的某项限制，详见日志的下一行。</translation>
    </message>
    <message>
      <source>This node failed validation and runs on the CPU.</source>
      <translation>此节点未通过验证，将在 CPU 上运行。</translation>
    </message>
    <message>
      <source>This node fell to the CPU, whose kernel does not take its rank.</source>
      <translation>此节点回退到了 CPU，而 CPU 内核不支持它的秩。</translation>
    </message>
    <message>
      <source>This node fell to the CPU, whose kernel does not take its type.</source>
      <translation>此节点回退到了 CPU，而 CPU 内核不支持它的类型。</translation>
    </message>
    <message>
      <source>This node fell to the CPU, whose kernel does not take one of its attributes.</source>
      <translation>此节点回退到了 CPU，而 CPU 内核不支持它的某个属性。</translation>
    </message>
    <message>
      <source>This node fell to the CPU, whose kernel does not take this form.</source>
      <translation>此节点回退到了 CPU，而 CPU 内核不支持此形式。</translation>
    </message>
    <message>
      <source>This node passed validation, but could not be added to the graph. An empty tensor is one cause.</source>
      <translation>此节点通过了验证，但无法添加到图中。空张量是可能的原因之一。</translation>
    </message>
    <message>
      <source>This operator fell to the CPU, where the runtime has no kernel for it.</source>
      <translation>此算子回退到了 CPU，而运行时没有它的 CPU 内核。</translation>
    </message>
    <message>
      <source>This padding mode is refused.</source>
      <translation>此填充模式会被拒绝。</translation>
    </message>
    <message>
      <source>This plugin takes no dynamic dimension, not even the batch.</source>
      <translation>此插件不接受任何动态维度，batch 维也不例外。</translation>
    </message>
    <message>
      <source>This reduction is refused.</source>
      <translation>此归约方式会被拒绝。</translation>
    </message>
    <message>
      <source>This release does not broadcast a Gemm's C. It must have one element for each column, or the shape of the result.</source>
      <translation>此版本不会广播 Gemm 的 C。它必须每列一个元素，或与结果形状相同。</translation>
    </message>
    <message>
      <source>This release does not know an attribute, whatever its value, and imports a node that has it as a placeholder.</source>
      <translation>此版本无法识别某个属性（无论其取值如何），会将带有该属性的节点导入为占位符。</translation>
    </message>
    <message>
      <source>This release does not register that version of the plugin.</source>
      <translation>此版本未注册该插件的这一版本。</translation>
    </message>
    <message>
      <source>This release has no {type} tensors.</source>
      <translation>此版本不支持 {type} 张量。</translation>
    </message>
    <message>
      <source>This release has only 2-D convolutions and pools. Newer ones also have 1-D and 3-D.</source>
      <translation>此版本只有二维卷积和池化。较新的版本还支持一维和三维。</translation>
    </message>
    <message>
      <source>This release reads an operand as an attribute, which later opsets have made an input.</source>
      <translation>此版本把某个操作数当作属性读取，而较新的 opset 已把它改为输入。</translation>
    </message>
    <message>
      <source>This release takes only inputs of fixed sizes.</source>
      <translation>此版本只接受大小固定的输入。</translation>
    </message>
    <message>
      <source>This release takes opsets up to {limit}.</source>
      <translation>此版本最高支持 opset {limit}。</translation>
    </message>
    <message>
      <source>This toolkit takes opsets up to {limit}, and the model has {version}.</source>
      <translation>此工具包最高支持 opset {limit}，而模型为 {version}。</translation>
    </message>
    <message>
      <source>This {op} failed on the actual inputs: {reason}</source>
      <translation>此 {op} 在处理实际输入时失败：{reason}</translation>
    </message>
    <message>
      <source>This {op} fell to the CPU, where this chip has no kernel for it.</source>
      <translation>此 {op} 回退到了 CPU，但此芯片没有对应的 CPU 内核。</translation>
    </message>
    <message>
      <source>This {op} needs a constant or a static shape where the model has none.</source>
      <translation>此 {op} 需要常量或静态形状，而模型在该处未提供。</translation>
    </message>
    <message>
      <source>This {op} needs a constant where the model computes a value.</source>
      <translation>此 {op} 需要常量，而模型在该处的值是计算得到的。</translation>
    </message>
    <message>
      <source>This {op} runs on the CPU; the lines before it say why.</source>
      <translation>此 {op} 在 CPU 上运行，原因见其前面各行。</translation>
    </message>
    <message>
      <source>Tile becomes a concatenation, and is known to pass on newer compilers only.</source>
      <translation>Tile 会转为拼接，目前仅知在较新的编译器上可以通过。</translation>
    </message>
    <message>
      <source>Tile cannot repeat the batch.</source>
      <translation>Tile 不能沿 batch 维重复。</translation>
    </message>
    <message>
      <source>TopK works on the last axis only.</source>
      <translation>TopK 只能作用于最后一个轴。</translation>
    </message>
    <message>
      <source>Training mode fails the run.</source>
      <translation>训练模式会导致运行失败。</translation>
    </message>
    <message>
      <source>Training mode gives wrong values.</source>
      <translation>训练模式会导致结果错误。</translation>
    </message>
    <message>
      <source>Training mode is refused.</source>
      <translation>训练模式会被拒绝。</translation>
    </message>
    <message>
      <source>Transposed batches give wrong values.</source>
      <translation>转置 batch 维会导致结果错误。</translation>
    </message>
    <message>
      <source>Two of these cannot read the same tensor, since each adds a layer that is named after it.</source>
      <translation>两个此类节点不能读取同一个张量，因为每个都会添加一个以该张量命名的层。</translation>
    </message>
    <message>
      <source>Uneven pads fail the run.</source>
      <translation>不对称的填充会导致运行失败。</translation>
    </message>
    <message>
      <source>Upsample loads only at opsets 7 and 9.</source>
      <translation>Upsample 仅在 opset 7 和 9 下可以加载。</translation>
    </message>
    <message>
      <source>Users' logs in Rockchip's issue trackers</source>
      <translation>瑞芯微问题跟踪系统中的用户日志</translation>
    </message>
    <message>
      <source>Users' logs in public repositories</source>
      <translation>公开仓库中的用户日志</translation>
    </message>
    <message>
      <source>Users' logs of older releases</source>
      <translation>旧版本的用户日志</translation>
    </message>
    <message>
      <source>Users' logs on MATLAB Answers and in public repositories</source>
      <translation>MATLAB Answers 和公开仓库中的用户日志</translation>
    </message>
    <message>
      <source>Usually harmless: int64 constants are narrowed and clamped to int32.</source>
      <translation>通常无害：int64 常量会转为 int32，并被限制在其范围内。</translation>
    </message>
    <message>
      <source>Values other than 0 and 1 stay as they are.</source>
      <translation>0 和 1 以外的值保持不变。</translation>
    </message>
    <message>
      <source>Values stay float32: they are not rounded to the new type.</source>
      <translation>数值仍为 float32：不会按新类型舍入。</translation>
    </message>
    <message>
      <source>Weights that are not constant need kernel_shape written out.</source>
      <translation>权重不是常量时，必须显式写出 kernel_shape。</translation>
    </message>
    <message>
      <source>What OpenCV 4 and 5 share. Before the import, both look for groups of nodes to fuse. They go by operators alone, and take for granted which operands are constants and which are one tensor.</source>
      <translation>OpenCV 4 和 5 的共同之处。导入之前，两者都会查找可融合的节点组。它们只依据算子进行匹配，对于哪些操作数是常量、哪些是同一个张量，则直接假定而不作检查。</translation>
    </message>
    <message>
      <source>When a tensor is multiplied by its HardSigmoid, in this order, the result is multiplied by it once more.</source>
      <translation>当一个张量按此顺序乘以它的 HardSigmoid 时，结果会再多乘一次。</translation>
    </message>
    <message>
      <source>Where the data format is known, a Cast becomes an identity layer and does not truncate.</source>
      <translation>数据格式已知时，Cast 会转为恒等层，不会截断数值。</translation>
    </message>
    <message>
      <source>Windows are float32.</source>
      <translation>窗函数的类型为 float32。</translation>
    </message>
    <message>
      <source>With a batch above 1, the mapper fails on a Gather from the transposed steps of an LSTM.</source>
      <translation>批大小大于 1 时，对 LSTM 转置后的各步做 Gather 会使 mapper 失败。</translation>
    </message>
    <message>
      <source>With a scale or zero point that is not constant, only int8 results are right.</source>
      <translation>缩放系数或零点不是常量时，只有 int8 结果是正确的。</translation>
    </message>
    <message>
      <source>With a stride other than 1, 2, 4 or 8, a part of it runs on the CPU.</source>
      <translation>步长不是 1、2、4 或 8 时，它的一部分在 CPU 上运行。</translation>
    </message>
    <message>
      <source>With an empty int64 input that is computed, the run fails.</source>
      <translation>存在计算得到的空 int64 输入时，运行会失败。</translation>
    </message>
    <message>
      <source>With asymmetric coordinates the HTP refuses this rounding.</source>
      <translation>使用 asymmetric 坐标时，HTP 会拒绝此取整方式。</translation>
    </message>
    <message>
      <source>With ceil_mode, a last window that starts beyond the input is not dropped.</source>
      <translation>使用 ceil_mode 时，起点超出输入范围的最后一个窗口不会被丢弃。</translation>
    </message>
    <message>
      <source>With ceil_mode, a last window that starts in the padding is kept.</source>
      <translation>使用 ceil_mode 时，起点位于填充区域的最后一个窗口会被保留。</translation>
    </message>
    <message>
      <source>With ceil_mode, dilations or indices, it is imported as generated code.</source>
      <translation>使用 ceil_mode、膨胀或索引时，会被导入为生成代码。</translation>
    </message>
    <message>
      <source>With fewer than 32 channels, padding that is not counted gives wrong values at most sizes.</source>
      <translation>通道数少于 32 时，不计入的填充在大多数尺寸下会得出错误的值。</translation>
    </message>
    <message>
      <source>With int64 tensors of rank 5 the graph often cannot be finalized.</source>
      <translation>含秩为 5 的 int64 张量时，图常常无法完成最终构建。</translation>
    </message>
    <message>
      <source>With num_outputs, the toolkit works out wrong sizes for parts that are not equal.</source>
      <translation>使用 num_outputs 时，若各部分不等长，工具包算出的大小有误。</translation>
    </message>
    <message>
      <source>With operands that are not constant, it is imported as generated code.</source>
      <translation>操作数不是常量时，会被导入为生成代码。</translation>
    </message>
    <message>
      <source>With padding above 2, or around a tiny image, the back end crashes or averages wrongly.</source>
      <translation>填充大于 2 或图像极小时，后端会崩溃或算错平均值。</translation>
    </message>
    <message>
      <source>With position_ids, a part of it runs on the CPU.</source>
      <translation>使用 position_ids 时，它的一部分在 CPU 上运行。</translation>
    </message>
    <message>
      <source>With run-time axes the rank of the result may be unknown, which the CPU plugin refuses.</source>
      <translation>轴在运行时才确定时，结果的秩可能未知，CPU 插件会因此拒绝。</translation>
    </message>
    <message>
      <source>With scales, the height and width must be static.</source>
      <translation>使用 scales 时，高和宽必须是静态的。</translation>
    </message>
    <message>
      <source>With transA, it is imported as generated code.</source>
      <translation>使用 transA 时，会被导入为生成代码。</translation>
    </message>
    <message>
      <source>Without a constant operand, it is imported as generated code.</source>
      <translation>没有常量操作数时，会被导入为生成代码。</translation>
    </message>
    <message>
      <source>Without axes, Squeeze needs a static shape.</source>
      <translation>未指定轴时，Squeeze 需要静态形状。</translation>
    </message>
    <message>
      <source>Without axes, it needs a start for every axis and no steps.</source>
      <translation>未指定 axes 时，每个轴都需要起始位置，且不能指定步长。</translation>
    </message>
    <message>
      <source>Without axes, it needs a start for every axis.</source>
      <translation>未指定 axes 时，每个轴都需要起始位置。</translation>
    </message>
    <message>
      <source>Without axes, nothing is squeezed.</source>
      <translation>未指定 axes 时，不会移除任何轴。</translation>
    </message>
    <message>
      <source>Without quantization, a uint8 input mostly crashes the compiler.</source>
      <translation>不量化时，uint8 输入大多会导致编译器崩溃。</translation>
    </message>
    <message>
      <source>Without sizes, the parts must be equal.</source>
      <translation>未指定大小时，各部分必须等长。</translation>
    </message>
    <message>
      <source>Wrap padding is refused.</source>
      <translation>wrap 填充会被拒绝。</translation>
    </message>
    <message>
      <source>Wrap padding runs on the CPU.</source>
      <translation>wrap 填充在 CPU 上运行。</translation>
    </message>
    <message>
      <source>XNNPACK refused the shapes in the converted model. LiteRT names no node of the original.</source>
      <translation>XNNPACK 拒绝了转换后模型中的形状。LiteRT 未指出原模型中的任何节点。</translation>
    </message>
    <message>
      <source>alpha must be 1, and beta 0 or 1.</source>
      <translation>alpha 必须为 1，beta 必须为 0 或 1。</translation>
    </message>
    <message>
      <source>antialias is ignored.</source>
      <translation>antialias 会被忽略。</translation>
    </message>
    <message>
      <source>antialias, exclude_outside and aspect ratio policies give wrong values.</source>
      <translation>antialias、exclude_outside 和宽高比策略会导致结果错误。</translation>
    </message>
    <message>
      <source>auto_pad and output_shape mostly give wrong values.</source>
      <translation>auto_pad 和 output_shape 大多会导致结果错误。</translation>
    </message>
    <message>
      <source>auto_pad fails in one dimension.</source>
      <translation>auto_pad 在一维情况下会失败。</translation>
    </message>
    <message>
      <source>axis and epsilon must be written out.</source>
      <translation>必须显式写出 axis 和 epsilon。</translation>
    </message>
    <message>
      <source>batch_dims is refused.</source>
      <translation>batch_dims 会被拒绝。</translation>
    </message>
    <message>
      <source>cal_data_dir needs one folder for each input.</source>
      <translation>cal_data_dir 需要为每个输入各指定一个文件夹。</translation>
    </message>
    <message>
      <source>ceil_mode and dilations are ignored.</source>
      <translation>ceil_mode 和 dilations 会被忽略。</translation>
    </message>
    <message>
      <source>clip and input_forget are ignored.</source>
      <translation>clip 和 input_forget 会被忽略。</translation>
    </message>
    <message>
      <source>clip is ignored.</source>
      <translation>clip 会被忽略。</translation>
    </message>
    <message>
      <source>clip is refused, and hidden_size is needed.</source>
      <translation>clip 会被拒绝，且必须指定 hidden_size。</translation>
    </message>
    <message>
      <source>coordinate_transformation_mode must be written out.</source>
      <translation>必须显式写出 coordinate_transformation_mode。</translation>
    </message>
    <message>
      <source>count_include_pad is ignored. The padding counts exactly if the model comes from PyTorch.</source>
      <translation>count_include_pad 会被忽略。当且仅当模型来自 PyTorch 时，填充才会被计入。</translation>
    </message>
    <message>
      <source>epsilon must be written out, since the default is missing or differs from ONNX Runtime's.</source>
      <translation>必须显式写出 epsilon，因为其默认值缺失或与 ONNX Runtime 的不同。</translation>
    </message>
    <message>
      <source>exclusive and reverse are refused.</source>
      <translation>exclusive 和 reverse 会被拒绝。</translation>
    </message>
    <message>
      <source>fmod is refused.</source>
      <translation>fmod 会被拒绝。</translation>
    </message>
    <message>
      <source>g_idx gives wrong values.</source>
      <translation>g_idx 会导致结果错误。</translation>
    </message>
    <message>
      <source>hb_compile takes opsets 10 to 19.</source>
      <translation>hb_compile 支持 opset 10 到 19。</translation>
    </message>
    <message>
      <source>hb_mapper 1.24.3 (horizon_nn 1.1.0, hbdk 3.49.15), run on small models</source>
      <translation>hb_mapper 1.24.3（horizon_nn 1.1.0、hbdk 3.49.15），在小型模型上运行</translation>
    </message>
    <message>
      <source>hb_mapper takes IR versions up to 9.</source>
      <translation>hb_mapper 最高支持 IR 版本 9。</translation>
    </message>
    <message>
      <source>hb_mapper takes opsets up to 11.</source>
      <translation>hb_mapper 最高支持 opset 11。</translation>
    </message>
    <message>
      <source>hidden_size must be written out.</source>
      <translation>必须显式写出 hidden_size。</translation>
    </message>
    <message>
      <source>ignore_index is refused.</source>
      <translation>ignore_index 会被拒绝。</translation>
    </message>
    <message>
      <source>input_name lists an input twice.</source>
      <translation>input_name 重复列出了某个输入。</translation>
    </message>
    <message>
      <source>input_name must list every input of the model.</source>
      <translation>input_name 必须列出模型的所有输入。</translation>
    </message>
    <message>
      <source>input_shape looks like 1x3x224x224.</source>
      <translation>input_shape 的格式形如 1x3x224x224。</translation>
    </message>
    <message>
      <source>input_type_train cannot be converted to this input_type_rt.</source>
      <translation>input_type_train 无法转换为此 input_type_rt。</translation>
    </message>
    <message>
      <source>interleaved must be written out.</source>
      <translation>必须显式写出 interleaved。</translation>
    </message>
    <message>
      <source>k must be less than the size of the axis.</source>
      <translation>k 必须小于该轴的大小。</translation>
    </message>
    <message>
      <source>kernel_shape must be written out.</source>
      <translation>必须显式写出 kernel_shape。</translation>
    </message>
    <message>
      <source>mode must be written out as nearest or linear.</source>
      <translation>mode 必须显式写为 nearest 或 linear。</translation>
    </message>
    <message>
      <source>mode must be written out.</source>
      <translation>必须显式写出 mode。</translation>
    </message>
    <message>
      <source>nv12 needs an even height and width.</source>
      <translation>nv12 要求高和宽均为偶数。</translation>
    </message>
    <message>
      <source>onnx-tensorrt, docs/operators.md</source>
      <translation>onnx-tensorrt，docs/operators.md</translation>
    </message>
    <message>
      <source>onnx-tensorrt, operator importers and checkers (8.6, 10.10 and 11.0)</source>
      <translation>onnx-tensorrt，算子导入器和检查器（8.6、10.10 和 11.0）</translation>
    </message>
    <message>
      <source>onnx2tf 2.6.9 and LiteRT 2.1.2, converting, loading and running test models</source>
      <translation>onnx2tf 2.6.9 和 LiteRT 2.1.2，转换、加载并运行测试模型</translation>
    </message>
    <message>
      <source>onnx2tf could not convert a {op}, and wrote a custom operator that LiteRT does not have. It may take the operator in another form.</source>
      <translation>onnx2tf 无法转换某个 {op}，写出了 LiteRT 没有的自定义算子。它可能接受该算子的其他形式。</translation>
    </message>
    <message>
      <source>onnx2tf does not take this node in this form.</source>
      <translation>onnx2tf 不接受此形式的该节点。</translation>
    </message>
    <message>
      <source>onnxruntime-qnn 2.7.0, placement and float16 results of ONNX's backend tests and small models on the HTP for x86-64</source>
      <translation>onnxruntime-qnn 2.7.0，ONNX 的后端测试和小型模型在 x86-64 版 HTP 上的节点分配情况及 float16 结果</translation>
    </message>
    <message>
      <source>opmend probe, on MNN 3.6.1</source>
      <translation>opmend probe，在 MNN 3.6.1 上运行</translation>
    </message>
    <message>
      <source>opmend probe, on ONNX Runtime 1.26.0</source>
      <translation>opmend probe，在 ONNX Runtime 1.26.0 上运行</translation>
    </message>
    <message>
      <source>opmend probe, on OpenCV 4.13.0.92</source>
      <translation>opmend probe，在 OpenCV 4.13.0.92 上运行</translation>
    </message>
    <message>
      <source>opmend probe, on OpenCV 5.1.0.95</source>
      <translation>opmend probe，在 OpenCV 5.1.0.95 上运行</translation>
    </message>
    <message>
      <source>opmend probe, on OpenVINO 2026.4.1</source>
      <translation>opmend probe，在 OpenVINO 2026.4.1 上运行</translation>
    </message>
    <message>
      <source>opmend probe, on ncnn 20261020</source>
      <translation>opmend probe，在 ncnn 20261020 上运行</translation>
    </message>
    <message>
      <source>opmend probe, on onnx2tf 2.6.9</source>
      <translation>opmend probe，在 onnx2tf 2.6.9 上运行</translation>
    </message>
    <message>
      <source>p must be 1 or 2.</source>
      <translation>p 必须为 1 或 2。</translation>
    </message>
    <message>
      <source>p must be 2.</source>
      <translation>p 必须为 2。</translation>
    </message>
    <message>
      <source>pnnx and ncnn 20261020, converting, loading and running test models</source>
      <translation>pnnx 和 ncnn 20261020，转换、加载并运行测试模型</translation>
    </message>
    <message>
      <source>pnnx finds shapes by running the model on inputs that it makes up, and this {op} failed on them.</source>
      <translation>pnnx 用自行生成的输入运行模型来确定形状，而此 {op} 在这些输入上失败了。</translation>
    </message>
    <message>
      <source>pnnx finds shapes with ONNX Runtime, which does not know {op}.</source>
      <translation>pnnx 借助 ONNX Runtime 确定形状，而后者不认识 {op}。</translation>
    </message>
    <message>
      <source>pnnx left a {op} as it was, and ncnn has no such layer. pnnx may take the operator in another form.</source>
      <translation>pnnx 原样保留了某个 {op}，而 ncnn 没有这样的层。pnnx 可能接受该算子的其他形式。</translation>
    </message>
    <message>
      <source>pnnx left a {op} as it was, and ncnn's layer of that name needs other parameters.</source>
      <translation>pnnx 原样保留了某个 {op}，而 ncnn 的同名层需要不同的参数。</translation>
    </message>
    <message>
      <source>pnnx read some nodes as {layer}, but has no layer of ncnn for them.</source>
      <translation>pnnx 将某些节点识别为 {layer}，但没有与之对应的 ncnn 层。</translation>
    </message>
    <message>
      <source>pnnx takes no boolean input.</source>
      <translation>pnnx 不接受布尔输入。</translation>
    </message>
    <message>
      <source>pytorch/glow at 05dd99b, CPU back end and lowering</source>
      <translation>pytorch/glow（05dd99b），CPU 后端及底层转换（lowering）</translation>
    </message>
    <message>
      <source>pytorch/glow at 05dd99b, ONNX model loader</source>
      <translation>pytorch/glow（05dd99b），ONNX 模型加载器</translation>
    </message>
    <message>
      <source>pytorch/glow at 05dd99b, graph verifier and kernels</source>
      <translation>pytorch/glow（05dd99b），图验证器和内核</translation>
    </message>
    <message>
      <source>pytorch_half_pixel is read as half_pixel, which differs for a size of 1.</source>
      <translation>pytorch_half_pixel 会被当作 half_pixel，两者在大小为 1 时结果不同。</translation>
    </message>
    <message>
      <source>qkv_hidden_sizes must be written out.</source>
      <translation>必须显式写出 qkv_hidden_sizes。</translation>
    </message>
    <message>
      <source>select_last_index is ignored.</source>
      <translation>select_last_index 会被忽略。</translation>
    </message>
    <message>
      <source>select_last_index is refused.</source>
      <translation>select_last_index 会被拒绝。</translation>
    </message>
    <message>
      <source>softcap and softmax_precision are refused.</source>
      <translation>softcap 和 softmax_precision 会被拒绝。</translation>
    </message>
    <message>
      <source>sorted must be 1.</source>
      <translation>sorted 必须为 1。</translation>
    </message>
    <message>
      <source>start and end are ignored, so the result is the whole shape.</source>
      <translation>start 和 end 会被忽略，因此结果是完整的形状。</translation>
    </message>
    <message>
      <source>start and end are ignored.</source>
      <translation>start 和 end 会被忽略。</translation>
    </message>
    <message>
      <source>tf_half_pixel_for_nn needs the rounding round_prefer_floor.</source>
      <translation>tf_half_pixel_for_nn 要求取整方式为 round_prefer_floor。</translation>
    </message>
    <message>
      <source>training_mode must be absent or a constant false.</source>
      <translation>training_mode 必须省略或为常量 false。</translation>
    </message>
    <message>
      <source>transA is refused, and alpha and beta must be 1.</source>
      <translation>transA 会被拒绝，且 alpha 和 beta 必须为 1。</translation>
    </message>
    <message>
      <source>uint8 exists only at the network's inputs and outputs, and must be cast at once.</source>
      <translation>uint8 只能用于网络的输入和输出，且必须立即转换类型。</translation>
    </message>
    <message>
      <source>{key} takes numbers, or None.</source>
      <translation>{key} 只接受数字或 None。</translation>
    </message>
    <message>
      <source>{op} does not exist in opset {opset}, which the model imports. Decompose it, or convert the model to an opset that has it.</source>
      <translation>模型导入的 opset {opset} 中没有 {op}。请将其分解，或将模型转换到含此算子的 opset。</translation>
    </message>
    <message>
      <source>{op} does not take this {what}.</source>
      <translation>{op} 不支持此 {what}。</translation>
    </message>
    <message>
      <source>{op} does not take {type}, which {input} is.</source>
      <translation>{op} 不支持 {type}，而 {input} 正是此类型。</translation>
    </message>
    <message>
      <source>{op} has no implementation. The build goes on, but the device will abort.</source>
      <translation>{op} 没有实现。构建会继续，但在设备上会中止运行。</translation>
    </message>
    <message>
      <source>{op} is a custom operator that has not been registered.</source>
      <translation>{op} 是尚未注册的自定义算子。</translation>
    </message>
    <message>
      <source>{op} is imported as a placeholder.</source>
      <translation>{op} 被导入为占位符。</translation>
    </message>
    <message>
      <source>{op} takes only four-dimensional tensors.</source>
      <translation>{op} 仅支持四维张量。</translation>
    </message>
    <message>
      <source>{tensor} always equals another output, so the toolchain merges the two and then fails.</source>
      <translation>{tensor} 始终与另一个输出相等，因此工具链会将两者合并，随后失败。</translation>
    </message>
    <message>
      <source>{tensor} has a dynamic dimension, and RequireStaticInputShapes is set.</source>
      <translation>{tensor} 含动态维度，且已设置 RequireStaticInputShapes。</translation>
    </message>
    <message>
      <source>{tensor} has a dynamic dimension. Pin it, or give input_shape in the config.</source>
      <translation>{tensor} 含动态维度。请将其固定，或在配置中指定 input_shape。</translation>
    </message>
    <message>
      <source>{tensor} has a dynamic dimension. Pin it.</source>
      <translation>{tensor} 含动态维度。请将其固定。</translation>
    </message>
    <message>
      <source>{tensor} must be constant.</source>
      <translation>{tensor} 必须是常量。</translation>
    </message>
    <message>
      <source>{tensor} was empty when the toolkit ran the model to learn its shapes. Its size may depend on the data.</source>
      <translation>工具包运行模型以获取形状时，{tensor} 为空。其大小可能取决于数据。</translation>
    </message>
    <message>
      <source>“largest” is ignored.</source>
      <translation>“largest”会被忽略。</translation>
    </message>
  </context>
</TS>

# The small models that `opmend probe` gives a toolchain, by operator.
#
# A form is a node at opset 18, or at the operator's first if that is later: its inputs, then <attributes>, then -> and the
# number of outputs. An input is one of these, with a type such as i64 before the bracket if it is not the entry's `type`:
#
#   [2,3]      fed at run time; [S] is tried at every rank
#   =[2,3]     a constant
#   [2]{1,2}   a constant with these values
#   ~[2]{1,2}  fed at run time, with these values
#   _          left out
#
# Unless `varies` is false, the first form that is accepted is also tried with other types, ranks and opsets, and with each
# constant fed at run time.
# A `graph` is a whole model in ONNX's text syntax, in which the first node of the operator is judged.

- ops: [Abs, Acos, Acosh, Asin, Asinh, Atan, Atanh, Ceil, Cos, Cosh, Erf, Exp, Floor, HardSwish, Identity, IsInf, IsNaN, Log, Mish, Neg,
        Reciprocal, Relu, Round, Sigmoid, Sign, Sin, Sinh, Softplus, Softsign, Sqrt, Swish, Tan, Tanh, NonZero, Dropout]
  forms: ["[S]"]
- {ops: [Celu, Elu, HardSigmoid, LeakyRelu, Selu, ThresholdedRelu], forms: ["[S] <alpha=0.25>", "[S]"]}
- {ops: [Gelu], forms: ["[S]", '[S] <approximate="tanh">']}
- {ops: [Shrink], forms: ["[S] <bias=0.25, lambd=0.5>"]}
- {ops: [Clip], forms: ["[S] []{0} []{6}", "[S] []{0}", "[S] _ []{6}"]}
- {ops: [PRelu], forms: ["[1,4,6,6] =[4,1,1]", "[1,4,6,6] =[1]", "[1,6,4] =[4]"]}
- ops: [Add, Div, Mul, Sub, Max, Min, Equal, Greater, GreaterOrEqual, Less, LessOrEqual]
  forms: ["[S] [S]", "[S] =[]", "=[] [S]", "[1,4,6,6] =[4,1,1]", "[1,4,6,6] [1,4,1,1]", "[1,4,1,1] [1,4,6,6]", "[1,4,1,6] [1,1,6,1]", "[1,6,4] [4]"]
- {ops: [Sum, Mean], forms: ["[S] [S]", "[S] [S] [S]"]}
- {ops: [Pow], forms: ["[S] []{2}", "[S] i64[]{2}", "[]{2} [S]"]}
- {ops: [Mod], forms: ["[S] []{3} <fmod=1>", "i64[S] i64[]{3}", "i32[S] i32[]{3}"]}
- {ops: [And, Or, Xor], type: bool, forms: ["[S] [S]", "[1,4,6,6] [1,1,1,6]", "[S] =[]"]}
- {ops: [Not], type: bool, forms: ["[S]"]}
- {ops: [BitwiseAnd, BitwiseOr, BitwiseXor], type: i32, forms: ["[S] [S]"]}
- {ops: [BitwiseNot], type: i32, forms: ["[S]"]}
- {ops: [BitShift], type: u8, forms: ['[S] []{1} <direction="LEFT">', '[S] []{1} <direction="RIGHT">']}
- {ops: [Where], forms: ["bool[S] [S] [S]", "bool[S] =[] [S]", "=bool[1,1,6,6] [1,4,6,6] =[]", "bool[1,1,1,6] [1,4,6,6] [1,4,6,6]"]}
- {ops: [Cast], forms: ["[S] <to=1>", "[S] <to=2>", "[S] <to=3>", "[S] <to=6>", "[S] <to=7>", "[S] <to=9>", "[S] <to=10>", "[S] <to=11>", "i64[S] <to=9>", "i64[S] <to=6>", "bool[S] <to=7>"]}
- {ops: [CastLike], forms: ["[S] =[]", "i64[S] =[]"]}

- ops: [Conv]
  forms:
    - "[1,4,8,8] =[4,4,3,3] =[4] <kernel_shape=[3,3], pads=[1,1,1,1]>"
    - "[1,4,8,8] =[4,4,3,3] <kernel_shape=[3,3], pads=[1,1,1,1]>"
    - "[1,4,8,8] =[4,4,3,3] =[4] <pads=[1,1,1,1]>"
    - "[1,4,8,8] =[4,4,1,1] =[4] <kernel_shape=[1,1]>"
    - "[1,4,8,8] =[4,4,3,3] =[4] <kernel_shape=[3,3], pads=[1,1,1,1], strides=[2,2]>"
    - "[1,4,8,8] =[4,4,3,3] =[4] <kernel_shape=[3,3], pads=[1,1,1,1], dilations=[2,2]>"
    - "[1,4,8,8] =[4,4,3,3] =[4] <kernel_shape=[3,3], pads=[0,0,1,1]>"
    - "[1,4,8,8] =[4,2,3,3] =[4] <kernel_shape=[3,3], pads=[1,1,1,1], group=2>"
    - "[1,4,8,8] =[4,1,3,3] =[4] <kernel_shape=[3,3], pads=[1,1,1,1], group=4>"
    - '[1,4,8,8] =[4,4,3,3] =[4] <kernel_shape=[3,3], auto_pad="SAME_UPPER">'
    - '[1,4,8,8] =[4,4,2,2] =[4] <kernel_shape=[2,2], auto_pad="SAME_LOWER">'
    - "[1,4,8] =[4,4,3] =[4] <kernel_shape=[3], pads=[1,1]>"
    - "[1,4,4,6,6] =[4,4,3,3,3] =[4] <kernel_shape=[3,3,3], pads=[1,1,1,1,1,1]>"
- ops: [ConvTranspose]
  forms:
    - "[1,4,6,6] =[4,4,2,2] =[4] <kernel_shape=[2,2], strides=[2,2]>"
    - "[1,4,6,6] =[4,4,3,3] <kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1], output_padding=[1,1]>"
    - "[1,4,6,6] =[4,1,2,2] =[4] <kernel_shape=[2,2], strides=[2,2], group=4>"
    - "[1,4,6,6] =[4,4,2,2] =[4] <kernel_shape=[2,2], strides=[2,2], dilations=[2,2]>"
    - '[1,4,6,6] =[4,4,2,2] =[4] <kernel_shape=[2,2], strides=[2,2], auto_pad="SAME_UPPER">'
    - "[1,4,6] =[4,4,2] =[4] <kernel_shape=[2], strides=[2]>"
    - "[1,4,3,4,4] =[4,4,2,2,2] =[4] <kernel_shape=[2,2,2], strides=[2,2,2]>"
- {ops: [DeformConv], forms: ["[1,4,6,6] =[4,4,3,3] [1,18,4,4] <kernel_shape=[3,3]>"]}
- ops: [MaxPool, AveragePool, LpPool]
  forms:
    - "[1,4,8,8] <kernel_shape=[2,2], strides=[2,2]>"
    - "[1,4,8,8] <kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1]>"
    - "[1,4,8,8] <kernel_shape=[3,3], strides=[2,2], pads=[0,0,1,1]>"
    - "[1,4,9,9] <kernel_shape=[2,2], strides=[2,2], ceil_mode=1>"
    - '[1,4,9,9] <kernel_shape=[2,2], strides=[2,2], auto_pad="SAME_UPPER">'
    - "[1,4,8] <kernel_shape=[2], strides=[2]>"
    - "[1,4,4,6,6] <kernel_shape=[2,2,2], strides=[2,2,2]>"
- {ops: [MaxPool], forms: ["[1,4,8,8] <kernel_shape=[2,2], strides=[2,2], dilations=[2,2]>", "[1,4,8,8] <kernel_shape=[2,2], strides=[2,2]> -> 2"], varies: false}
- {ops: [AveragePool], forms: ["[1,4,8,8] <kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1], count_include_pad=1>"], varies: false}
- {ops: [MaxUnpool], forms: ["[1,1,2,2] ~i64[1,1,2,2]{0,2,8,10} <kernel_shape=[2,2], strides=[2,2]>"]}
- {ops: [GlobalAveragePool, GlobalMaxPool, GlobalLpPool], forms: ["[1,4,6,6]", "[1,4,6]", "[1,4,3,4,4]"]}
- {ops: [BatchNormalization], forms: ["[1,4,6,6] =[4] =[4] =[4] =[4]", "[1,4] =[4] =[4] =[4] =[4]", "[1,4,6] =[4] =[4] =[4] =[4]", "[1,4,3,4,4] =[4] =[4] =[4] =[4]", "[1,4,6,6] =[4] =[4] =[4] =[4] <training_mode=1> -> 3"]}
- {ops: [InstanceNormalization], forms: ["[1,4,6,6] =[4] =[4]", "[1,4,6] =[4] =[4]", "[1,4,3,4,4] =[4] =[4]"]}
- {ops: [GroupNormalization], opset: 21, forms: ["[1,4,6,6] =[4] =[4] <num_groups=2>"]}
- {ops: [LayerNormalization], forms: ["[S] =[6] =[6]", "[S] =[6]", "[1,4,6,6] =[6,6] =[6,6] <axis=2>", "[S] =[6] =[6] -> 3"]}
- {ops: [RMSNormalization], forms: ["[S] =[6]"]}
- {ops: [LpNormalization], forms: ["[S]", "[S] <p=1>", "[1,4,6,6] <axis=1>"]}
- {ops: [MeanVarianceNormalization], forms: ["[1,4,6,6]"]}
- {ops: [LRN], forms: ["[1,4,6,6] <size=3>"]}
- {ops: [Softmax, LogSoftmax, Hardmax], forms: ["[S] <axis=-1>", "[1,4,6,6] <axis=1>", "[1,4,6,6] <axis=2>"]}

- {ops: [MatMul], forms: ["[1,4,6] =[6,5]", "[4,6] =[6,5]", "[1,2,4,6] [1,2,6,5]", "[2,4,6] [2,6,5]", "=[5,4] [1,4,6]", "[1,2,4,6] [1,1,6,5]", "[1,2,2,4,6] [1,2,2,6,5]", "[4,6] =[6]", "[6] =[6,5]"]}
- {ops: [Gemm], forms: ["[1,6] =[5,6] =[5] <transB=1>", "[1,6] =[6,5] =[5]", "[1,6] =[5,6] <transB=1>", "[6,2] =[5,6] =[5] <transA=1, transB=1>", "[1,6] =[5,6] =[5] <transB=1, alpha=0.5, beta=2.0>"]}
- {ops: [Einsum], forms: ['[1,4,6] [1,6,5] <equation="bij,bjk->bik">', '[1,2,4,6] [1,2,5,6] <equation="bhid,bhjd->bhij">', '[4] [6] <equation="i,j->ij">', '[1,4,6] [1,6,5] <equation="...ij,...jk->...ik">']}
- {ops: [Det], forms: ["[2,3,3]"]}
- {ops: [Attention], forms: ["[1,2,4,8] [1,2,4,8] [1,2,4,8]", "[1,2,4,8] [1,2,4,8] [1,2,4,8] [4,4]", "[1,2,4,8] [1,2,4,8] [1,2,4,8] bool[4,4]", "[1,2,4,8] [1,2,4,8] [1,2,4,8] <is_causal=1>"]}
- {ops: [RotaryEmbedding], forms: ["[1,2,4,8] [1,4,4] [1,4,4]"]}
- ops: [LSTM]
  forms:
    - "[5,1,3] =[1,8,3] =[1,8,2] =[1,16] <hidden_size=2> -> 3"
    - "[5,1,3] =[1,8,3] =[1,8,2] =[1,16] _ [1,1,2] [1,1,2] <hidden_size=2> -> 3"
    - '[5,1,3] =[2,8,3] =[2,8,2] =[2,16] <hidden_size=2, direction="bidirectional"> -> 3'
    - '[5,1,3] =[1,8,3] =[1,8,2] =[1,16] <hidden_size=2, direction="reverse"> -> 3'
    - "[5,1,3] =[1,8,3] =[1,8,2] <hidden_size=2> -> 3"
- ops: [GRU]
  forms:
    - "[5,1,3] =[1,6,3] =[1,6,2] =[1,12] <hidden_size=2, linear_before_reset=1> -> 2"
    - "[5,1,3] =[1,6,3] =[1,6,2] =[1,12] _ [1,1,2] <hidden_size=2, linear_before_reset=1> -> 2"
    - "[5,1,3] =[1,6,3] =[1,6,2] =[1,12] <hidden_size=2> -> 2"
    - '[5,1,3] =[2,6,3] =[2,6,2] =[2,12] <hidden_size=2, linear_before_reset=1, direction="bidirectional"> -> 2'
- {ops: [RNN], forms: ["[5,1,3] =[1,2,3] =[1,2,2] =[1,4] <hidden_size=2> -> 2"]}

- ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare]
  forms: ["[S] i64[1]{-1}", "[S] i64[1]{-1} <keepdims=0>", "[1,4,6,6] i64[1]{1}", "[1,4,6,6] i64[2]{2,3}", "[1,4,6,6]"]
- {ops: [ArgMax, ArgMin], forms: ["[S] <axis=-1>", "[S] <axis=-1, keepdims=0>", "[1,4,6,6] <axis=1>", "[S] <axis=-1, select_last_index=1>"]}
- {ops: [TopK], forms: ["[S] i64[1]{2} -> 2", "[S] i64[1]{2} <largest=0> -> 2", "[1,4,6,6] i64[1]{2} <axis=1> -> 2"]}
- {ops: [CumSum], forms: ["[S] i64[]{-1}", "[1,4,6,6] i64[]{1}", "[S] i64[]{-1} <exclusive=1>", "[S] i64[]{-1} <reverse=1>"]}

- {ops: [Reshape], forms: ["[S] i64[2]{1,-1}", "[1,4,6,6] i64[3]{1,4,36}", "[1,4,6,6] i64[3]{0,0,-1}", "[1,4,6,6] i64[3]{1,4,36} <allowzero=1>", "[1,4,6,6] i64[5]{1,2,2,6,6}", "[1,4,6,6] i64[6]{1,4,2,3,2,3}"]}
- {ops: [Flatten], forms: ["[S]", "[1,4,6,6] <axis=2>", "[1,4,6,6] <axis=0>"]}
- {ops: [Squeeze], forms: ["[1,4,1,6] i64[1]{2}", "[1,4,6,1] i64[1]{-1}", "[1,4,6] i64[1]{0}", "[1,4,1,6]"]}
- {ops: [Unsqueeze], forms: ["[S] i64[1]{-1}", "[1,4,6] i64[1]{1}", "[4,6] i64[1]{0}", "[1,6] i64[2]{1,2}"]}
- {ops: [Transpose], forms: ["[1,4,6,5] <perm=[0,2,3,1]>", "[1,4,6,5] <perm=[0,2,1,3]>", "[1,4,6] <perm=[0,2,1]>", "[2,4,6] <perm=[1,0,2]>", "[4,6] <perm=[1,0]>", "[4,6]", "[1,2,3,4,5] <perm=[0,2,1,3,4]>", "[1,2,3,2,4,5] <perm=[0,1,3,2,4,5]>"]}
- {ops: [Concat], forms: ["[S] [S] <axis=-1>", "[1,4,6,6] [1,2,6,6] <axis=1>", "[1,4,6,6] [1,4,6,6] <axis=0>", "=[1,1,6] [1,4,6] <axis=1>", "[S] <axis=-1>"]}
- {ops: [Split], forms: ["[S] i64[2]{2,4} <axis=-1> -> 2", "[1,4,6,6] i64[2]{2,2} <axis=1> -> 2", "[1,4,6,6] <axis=1, num_outputs=2> -> 2"]}
- ops: [Slice]
  forms:
    - "[S] i64[1]{1} i64[1]{4} i64[1]{-1} i64[1]{1}"
    - "[1,4,6,6] i64[1]{0} i64[1]{2} i64[1]{1}"
    - "[1,4,6,6] i64[2]{1,1} i64[2]{4,4} i64[2]{2,3}"
    - "[S] i64[1]{0} i64[1]{6} i64[1]{-1} i64[1]{2}"
    - "[S] i64[1]{-1} i64[1]{-7} i64[1]{-1} i64[1]{-1}"
    - "[4,6] i64[2]{1,1} i64[2]{3,4}"
- {ops: [Gather], forms: ["[S] i64[2]{0,3} <axis=-1>", "[1,4,6] i64[]{0} <axis=1>", "[1,4,6] i64[]{-1} <axis=1>", "=[10,6] ~i64[1,3]{1,0,7}", "=[10,6] ~i32[1,3]{1,0,7}", "[4,6] i64[2,2]{0,1,3,2}"]}
- {ops: [GatherElements], forms: ["[1,2,3] ~i64[1,2,2]{0,2,1,0} <axis=2>", "[1,3,2] i64[1,2,2]{0,2,1,0} <axis=1>"]}
- {ops: [GatherND], forms: ["[4,6] ~i64[2,1]{0,3}", "[4,6,2] i64[2,2]{0,3,1,5}", "[2,6,2] ~i64[2,1]{0,3} <batch_dims=1>"]}
- {ops: [ScatterND], forms: ["[4,6] i64[2,1]{0,3} [2,6]", "[4,6] i64[2,2]{0,3,1,5} [2]", '[4,6] i64[2,1]{0,3} [2,6] <reduction="add">']}
- {ops: [ScatterElements], forms: ["[2,3] i64[2,1]{0,2} [2,1] <axis=1>", '[2,3] i64[2,1]{0,2} [2,1] <axis=1, reduction="add">']}
- {ops: [Expand], forms: ["[1,4,1,6] i64[4]{1,4,6,6}", "[1,6] i64[3]{1,4,6}", "[1,4,6] i64[3]{1,1,1}", "[1,2,1,4,6] i64[5]{1,2,2,4,6}"]}
- {ops: [Tile], forms: ["[1,4,6,6] i64[4]{1,1,2,2}", "[1,4,6] i64[3]{2,1,1}"]}
- ops: [Pad]
  forms:
    - "[1,4,6,6] i64[8]{0,0,1,1,0,0,1,1}"
    - "[1,4,6,6] i64[8]{0,0,1,1,0,0,1,1} []{2}"
    - '[1,4,6,6] i64[8]{0,0,1,1,0,0,1,1} <mode="reflect">'
    - '[1,4,6,6] i64[8]{0,0,1,1,0,0,1,1} <mode="edge">'
    - "[1,4,6,6] i64[8]{0,0,-1,0,0,0,1,1}"
    - "[1,4,6,6] i64[8]{0,1,0,0,0,1,0,0}"
    - "[1,4,6] i64[6]{0,0,1,0,0,1}"
    - "[1,4,3,4,4] i64[10]{0,0,1,1,1,0,0,1,1,1}"
- ops: [Resize]
  forms:
    - '[1,4,6,6] _ f32[4]{1,1,2,2} <mode="nearest", coordinate_transformation_mode="asymmetric", nearest_mode="floor">'
    - '[1,4,6,6] _ _ i64[4]{1,4,12,12} <mode="nearest", coordinate_transformation_mode="asymmetric", nearest_mode="floor">'
    - "[1,4,6,6] _ f32[4]{1,1,2,2}"
    - '[1,4,6,6] _ f32[4]{1,1,2,2} <mode="linear">'
    - '[1,4,6,6] _ _ i64[4]{1,4,9,9} <mode="linear">'
    - '[1,4,6,6] _ f32[4]{1,1,2,2} <mode="linear", coordinate_transformation_mode="align_corners">'
    - '[1,4,6,6] _ f32[4]{1,1,2,2} <mode="linear", coordinate_transformation_mode="pytorch_half_pixel">'
    - '[1,4,6,6] _ f32[4]{1,1,2,2} <mode="linear", coordinate_transformation_mode="asymmetric">'
    - '[1,4,6,6] _ f32[4]{1,1,0.5,0.5} <mode="linear", antialias=1>'
    - '[1,4,6,6] _ f32[4]{1,1,2,2} <mode="cubic">'
    - '[1,4,6] _ f32[3]{1,1,2} <mode="linear">'
    - '[1,4,3,4,4] _ f32[5]{1,1,2,2,2} <mode="linear">'
- {ops: [DepthToSpace], forms: ['[1,8,4,4] <blocksize=2, mode="CRD">', '[1,8,4,4] <blocksize=2, mode="DCR">']}
- {ops: [SpaceToDepth], forms: ["[1,2,4,4] <blocksize=2>"]}
- {ops: [Col2Im], forms: ["[1,8,9] i64[2]{4,4} i64[2]{2,2}"]}
- {ops: [CenterCropPad], forms: ["[4,6] i64[2]{2,8}"]}
- {ops: [Trilu], forms: ["[1,6,6]", "[6,6] i64[]{1}", "[1,6,6] <upper=0>"]}
- {ops: [EyeLike], forms: ["[4,4]"]}
- {ops: [OneHot], forms: ["~i64[1,3]{0,2,1} i64[]{4} [2]{0,1}"]}
- {ops: [Compress], forms: ["[4,6] bool[4]{1,0,1,1} <axis=0>"]}
- {ops: [Unique], forms: ["[6]"]}
- {ops: [ReverseSequence], forms: ["[4,2,3] i64[2]{4,2}"]}
- {ops: [Range], type: i64, forms: ["[]{0} ~[]{5} []{1}"]}
- {ops: [ConstantOfShape], forms: ["~i64[2]{2,3}"]}
- {ops: [GridSample], opset: 20, forms: ["[1,4,6,6] [1,5,5,2]", "[1,4,6,6] [1,5,5,2] <align_corners=1>", '[1,4,6,6] [1,5,5,2] <mode="nearest">', '[1,4,6,6] [1,5,5,2] <padding_mode="border">']}
- {ops: [AffineGrid], forms: ["[1,2,3] i64[4]{1,4,6,6}"]}
- {ops: [RoiAlign], forms: ["[1,4,8,8] ~[2,4]{0,0,4,4,1,2,6,7} ~i64[2]{0,0} <output_height=2, output_width=2, sampling_ratio=2>", '[1,4,8,8] ~[2,4]{0,0,4,4,1,2,6,7} ~i64[2]{0,0} <output_height=2, output_width=2, sampling_ratio=2, coordinate_transformation_mode="output_half_pixel">']}
- {ops: [MaxRoiPool], forms: ["[1,4,8,8] ~[1,5]{0,0,0,4,4} <pooled_shape=[2,2]>"]}
- {ops: [NonMaxSuppression], forms: ["~[1,3,4]{0,0,4,4,0,1,4,4,5,5,8,8} ~[1,1,3]{0.9,0.8,0.7} i64[1]{3} [1]{0.5}", "~[1,3,4]{0,0,4,4,0,1,4,4,5,5,8,8} ~[1,1,3]{0.9,0.8,0.7} i64[1]{3} [1]{0.5} [1]{0.1}", "~[1,3,4]{0,0,4,4,0,1,4,4,5,5,8,8} ~[1,1,3]{0.9,0.8,0.7} i64[]{3} []{0.5}"]}
- {ops: [STFT], forms: ["[1,32,1] i64[]{4} =[8] i64[]{8}"]}
- {ops: [DFT], forms: ["[1,8,1]", "[1,8,1] <onesided=1>", "[1,8,2] <inverse=1>"]}

- {ops: [QuantizeLinear], forms: ["[S] []{0.05} u8[]{128}", "[S] []{0.05} i8[]{0}", "[1,4,6,6] =[4] i8[4]{0,0,0,0}"]}
- {ops: [DequantizeLinear], type: u8, forms: ["[S] f32[]{0.05} []{128}", "i8[S] f32[]{0.05} i8[]{0}", "i8[1,4,6,6] =f32[4] i8[4]{0,0,0,0}"]}
- {ops: [DynamicQuantizeLinear], forms: ["[S] -> 3"]}
- {ops: [MatMulInteger], type: u8, forms: ["[1,4,6] =i8[6,5] ~[]{1} i8[]{0}", "[4,6] =[6,5]"], varies: false}
- {ops: [ConvInteger], type: u8, forms: ["[1,4,6,6] =[4,4,3,3] ~[]{1} []{0} <kernel_shape=[3,3]>"], varies: false}

- ops: [If]
  graph: |
    (bool c, float[1,4] x) => (float[1,4] y) {
      y = If <then_branch = a () => (float[1,4] p) { p = Relu(x) }, else_branch = b () => (float[1,4] q) { q = Add(x, x) }> (c) }
- ops: [Loop]
  graph: |
    (float[1,4] x) => (float[1,4] y) <int64 n = {3}, bool go = {1}> {
      y = Loop <body = b (int64 i, bool c, float[1,4] v) => (bool d, float[1,4] w) { d = Identity(c) w = Add(v, x) }> (n, go, x) }
- ops: [Scan]
  graph: |
    (float[4] s, float[3,4] x) => (float[4] y) {
      y = Scan <num_scan_inputs = 1, body = b (float[4] v, float[4] e) => (float[4] w) { w = Add(v, e) }> (s, x) }
- ops: [SplitToSequence, SequenceAt]
  graph: |
    (float[2,4] x) => (float[1,4] y) <int64 i = {1}> { s = SplitToSequence(x) y = SequenceAt(s, i) }
- ops: [SequenceConstruct, ConcatFromSequence]
  graph: |
    (float[2,4] x) => (float[4,4] y) { s = SequenceConstruct(x, x) y = ConcatFromSequence <axis = 0> (s) }
- ops: [SequenceInsert]
  graph: |
    (float[2,4] x) => (float[2,4] y) { e = SequenceEmpty() s = SequenceInsert(e, x) y = ConcatFromSequence <axis = 0> (s) }

# Exporters compute these inputs from a dynamic batch, which some toolchains follow although they refuse data there.
- ops: [Size]
  graph: |
    (float[n,6] x) => (float[n,6] y) { s = Size(x) f = Cast <to = 1> (s) y = Div(x, f) }
- ops: [Reshape, Shape]
  graph: |
    (float[n,4,6] x) => (float[n,24] y) <int64[1] first = {0}, int64[1] rest = {24}> {
      all = Shape(x) b = Gather(all, first) s = Concat <axis = 0> (b, rest) y = Reshape(x, s) }
- ops: [Expand]
  graph: |
    (float[n,6] x, float[1,6] e) => (float[n,6] y) { s = Shape(x) y = Expand(e, s) }
- ops: [ConstantOfShape]
  graph: |
    (float[n,6] x) => (float[n,6] y) { s = Shape(x) c = ConstantOfShape(s) y = Add(x, c) }
- ops: [Tile]
  graph: |
    (float[n,6] x, float[1,1] e) => (float[n,6] y) { s = Shape(x) y = Tile(e, s) }
- ops: [Slice]
  graph: |
    (float[n,6] x, float[64,6] e) => (float[?,6] y) <int64[1] first = {0}> { all = Shape(x) b = Gather(all, first) y = Slice(e, first, b, first) }
- ops: [Range]
  graph: |
    (float[n,6] x) => (float[n] y) <int64 zero = {0}, int64 one = {1}> {
      all = Shape(x) b = Gather(all, zero) r = Range(zero, b, one) y = Cast <to = 1> (r) }
- ops: [Resize]
  graph: |
    (float[n,4,6,6] x) => (float[n,4,12,12] y) <int64[1] first = {0}, int64[3] rest = {4, 12, 12}> {
      all = Shape(x) b = Gather(all, first) s = Concat <axis = 0> (b, rest) y = Resize(x, , , s) }
- ops: [Pad]
  graph: |
    (float[n,6] x) => (float[n,?] y) <int64[1] first = {0}, int64[3] rest = {0, 0, 0}> {
      all = Shape(x) b = Gather(all, first) s = Concat <axis = 0> (rest, b) y = Pad(x, s) }

# Alone, these leave a model without a node or with an odd output, which says little of them.
- ops: [Dropout]
  graph: |
    (float[1,4,5,6] x) => (float[1,4,5,6] y) { a = Relu(x) b = Dropout(a) y = Sigmoid(b) }
- ops: [Identity]
  graph: |
    (float[1,4,5,6] x) => (float[1,4,5,6] y) { a = Relu(x) b = Identity(a) y = Sigmoid(b) }
- ops: [Cast]
  graph: |
    (float[1,4,5,6] x) => (float[1,4,5,6] y) { a = Relu(x) b = Cast <to = 1> (a) y = Sigmoid(b) }
- ops: [QuantizeLinear, DequantizeLinear]
  graph: |
    (float[1,4,5,6] x) => (float[1,4,5,6] y) <float s = {0.05}, uint8 z = {128}> {
      a = Relu(x) q = QuantizeLinear(a, s, z) d = DequantizeLinear(q, s, z) y = Sigmoid(d) }
- ops: [QuantizeLinear, DequantizeLinear]
  graph: |
    (float[1,4,5,6] x) => (float[1,4,5,6] y) <float s = {0.05}, int8 z = {0}> {
      a = Relu(x) q = QuantizeLinear(a, s, z) d = DequantizeLinear(q, s, z) y = Sigmoid(d) }
- ops: [QLinearMatMul]
  graph: |
    (float[4,2] x) => (float[4,3] y) <float s = {0.05}, uint8 z = {128}, int8[2,3] w = {1, -2, 3, 4, 5, -6}, float ws = {0.1}, int8 wz = {0}> {
      q = QuantizeLinear(x, s, z) p = QLinearMatMul(q, s, z, w, ws, wz, s, z) y = DequantizeLinear(p, s, z) }
- ops: [QLinearConv]
  graph: |
    (float[1,2,6,6] x) => (float[1,2,6,6] y) <float s = {0.05}, uint8 z = {128}, int8[2,2,1,1] w = {1, -2, 3, 4}, float ws = {0.1}, int8 wz = {0}> {
      q = QuantizeLinear(x, s, z) p = QLinearConv <kernel_shape = [1, 1]> (q, s, z, w, ws, wz, s, z) y = DequantizeLinear(p, s, z) }

# What ONNX Runtime's quantizer and optimiser leave in a model. OP stands for the operator.
- ops: [com.microsoft.Gelu, com.microsoft.FastGelu, com.microsoft.QuickGelu]
  graph: |
    (float[1,4,6] x) => (float[1,4,6] y) { y = OP(x) }
- ops: [com.microsoft.BiasGelu]
  graph: |
    (float[1,4,2] x) => (float[1,4,2] y) <float[2] b = {0.5, -1}> { y = OP(x, b) }
- ops: [com.microsoft.SkipLayerNormalization]
  graph: |
    (float[1,4,3] x, float[1,4,3] e) => (float[1,4,3] y) <float[3] g = {0.5, 1, 2}> { y = OP(x, e, g, g) }
- ops: [com.microsoft.FusedMatMul]
  graph: |
    (float[1,4,6] x, float[1,5,6] e) => (float[1,4,5] y) { y = OP <transB = 1> (x, e) }
- ops: [com.microsoft.QLinearAdd, com.microsoft.QLinearMul]
  graph: |
    (float[1,2,6,6] x) => (float[1,2,6,6] y) <float s = {0.05}, uint8 z = {128}> {
      q = QuantizeLinear(x, s, z) n = Neg(x) r = QuantizeLinear(n, s, z) p = OP(q, s, z, r, s, z, s, z) y = DequantizeLinear(p, s, z) }
- ops: [com.microsoft.QLinearLeakyRelu]
  graph: |
    (float[1,2,6,6] x) => (float[1,2,6,6] y) <float s = {0.02}, uint8 z = {128}> {
      q = QuantizeLinear(x, s, z) p = OP <alpha = 0.1> (q, s, z, s, z) y = DequantizeLinear(p, s, z) }
- ops: [com.microsoft.QLinearSigmoid]
  graph: |
    (float[1,2,6,6] x) => (float[1,2,6,6] y) <float s = {0.02}, uint8 z = {128}> {
      q = QuantizeLinear(x, s, z) p = OP(q, s, z, s, z) y = DequantizeLinear(p, s, z) }
- ops: [com.microsoft.QLinearGlobalAveragePool]
  graph: |
    (float[1,2,2,2] x) => (float[1,2,1,1] y) <float s = {0.02}, uint8 z = {128}> {
      q = QuantizeLinear(x, s, z) p = OP <channels_last = 0> (q, s, z, s, z) y = DequantizeLinear(p, s, z) }
- ops: [com.microsoft.QLinearAveragePool]
  graph: |
    (float[1,2,6,6] x) => (float[1,2,3,3] y) <float s = {0.02}, uint8 z = {128}> {
      q = QuantizeLinear(x, s, z) p = OP <kernel_shape = [2, 2], strides = [2, 2]> (q, s, z, s, z) y = DequantizeLinear(p, s, z) }
- ops: [com.microsoft.QLinearSoftmax]
  graph: |
    (float[1,6] x) => (float[1,6] y) <float s = {0.02}, uint8 z = {128}, float t = {0.00390625}, uint8 u = {0}> {
      q = QuantizeLinear(x, s, z) p = OP <axis = -1, opset = 13> (q, s, z, t, u) y = DequantizeLinear(p, t, u) }
- ops: [com.microsoft.QLinearConcat]
  graph: |
    (float[1,2,6,6] x) => (float[1,4,6,6] y) <float s = {0.05}, uint8 z = {128}, float t = {0.05}, uint8 u = {128}> {
      q = QuantizeLinear(x, s, z) n = Neg(x) r = QuantizeLinear(n, t, u) p = OP <axis = 1> (s, z, q, s, z, r, t, u) y = DequantizeLinear(p, s, z) }
- ops: [com.microsoft.QGemm]
  graph: |
    (float[1,2] x) => (float[1,3] y) <float s = {0.05}, uint8 z = {128}, int8[3,2] w = {1, -2, 3, 4, 5, -6}, float ws = {0.1}, int8 wz = {0}, int32[3] b = {1, 2, 3}> {
      q = QuantizeLinear(x, s, z) p = OP <transB = 1> (q, s, z, w, ws, wz, b, s, z) y = DequantizeLinear(p, s, z) }
- ops: [com.microsoft.DynamicQuantizeMatMul]
  graph: |
    (float[4,2] x) => (float[4,3] y) <int8[2,3] w = {1, -2, 3, 4, 5, -6}, float ws = {0.1}, int8 wz = {0}> { y = OP(x, w, ws, wz) }
- ops: [com.microsoft.DynamicQuantizeLSTM]
  graph: |
    (float[5,1,1] x) => (float[5,1,1,1] y) <int8[1,1,4] w = {1, -2, 3, 4}, float[1] ws = {0.1}, int8[1] wz = {0}> {
      y = OP <hidden_size = 1> (x, w, w, , , , , , ws, wz, ws, wz) }

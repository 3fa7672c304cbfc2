"""The adapters, by the names that adapters.yaml gives the driver."""

import opmend_compilers as compilers
import opmend_converters as converters
import opmend_runtimes as runtimes
from opmend_job import Adapter

ADAPTERS = {
    "onnxruntime": Adapter(["onnxruntime"], runtimes.onnxruntime),
    "openvino": Adapter(["openvino"], runtimes.openvino),
    "opencv": Adapter(["cv2"], runtimes.opencv),
    "tensorrt-rtx": Adapter(["numpy"], compilers.tensorrt_rtx),
    "qnn": Adapter(["onnxruntime", "onnxruntime_qnn"], compilers.qnn),
    "hb_mapper": Adapter(["horizon_tc_ui.hb_mapper"], compilers.hb_mapper),
    "rknn": Adapter(["rknn.api"], compilers.rknn),
    "ncnn": Adapter(["numpy", "ncnn"], converters.ncnn),
    "mnn": Adapter(["numpy", "_tools", "_mnncengine"], converters.mnn),
    "litert": Adapter(
        [
            "onnx2tf.onnx2tf",
            "onnx2tf.tflite_builder",
            "onnxsim",
            "onnxruntime",
            "tqdm.auto",
            "ai_edge_litert.interpreter",
        ],
        converters.litert,
    ),
}

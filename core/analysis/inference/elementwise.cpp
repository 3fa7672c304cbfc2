#include "elementwise.h"

#include <QStringList>

namespace opmend {
namespace {

const std::set<std::string> &broadcastingOperators()
{
    static const std::set<std::string> ops{
        "Add",        "And",         "BitShift", "BitwiseAnd", "BitwiseOr",
        "BitwiseXor", "Div",         "Equal",    "Greater",    "GreaterOrEqual",
        "Less",       "LessOrEqual", "Max",      "Mean",       "Min",
        "Mod",        "Mul",         "Or",       "Pow",        "Sub",
        "Sum",        "Where",       "Xor"};
    return ops;
}

} // namespace

const std::set<std::string> &elementwiseOperators()
{
    static const auto all = [] {
        const QString others =
            "Abs Acos Acosh Asin Asinh Atan Atanh Bernoulli BitCast BitwiseNot Cast "
            "CastLike Ceil Celu Clip Cos Cosh Dropout Elu Erf Exp Floor Gelu HardSigmoid "
            "HardSwish Identity IsInf IsNaN LeakyRelu Log Mish Neg Not PRelu "
            "RandomNormalLike RandomUniformLike Reciprocal Relu Round Selu Shrink Sigmoid "
            "Sign Sin Sinh Softplus Softsign Sqrt Swish Tan Tanh ThresholdedRelu";
        std::set<std::string> ops = broadcastingOperators();
        for (const QString &op : others.split(' '))
            ops.insert(op.toStdString());
        return ops;
    }();
    return all;
}

bool worksElementwise(const Node &node)
{
    return isStandardDomain(node.domain) && elementwiseOperators().contains(node.op);
}

bool isBroadcasting(const Node &node)
{
    return isStandardDomain(node.domain) && broadcastingOperators().contains(node.op);
}

} // namespace opmend

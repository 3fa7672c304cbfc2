#include "portnames.h"

#include "contribports.h"

namespace opmend {
namespace {

const ContribPorts *contribPortsOf(const Node &node)
{
    if (node.domain != "com.microsoft" && !node.is("SimplifiedLayerNormalization"))
        return nullptr;
    const auto found = std::ranges::find(contribPorts(), node.op, &ContribPorts::op);
    return found == contribPorts().end() ? nullptr : &*found;
}

QString nameAt(const char *names, size_t index)
{
    const QStringList list = QString(names).split(' ', Qt::SkipEmptyParts);
    const auto last = size_t(list.size()) - 1;
    if (!list.isEmpty() && index >= last && list.last().endsWith("..."))
        return list.last().chopped(3) + QString("[%1]").arg(index - last);
    return list.value(qsizetype(index));
}

QString labelOf(const std::string &standard, const char *contribNames, size_t index)
{
    const QString name = contribNames ? nameAt(contribNames, index) : display(standard);
    return name.isEmpty() ? QString::number(index) : name;
}

} // namespace

QString inputLabel(const Node &node, const OperatorInfo *info, size_t index)
{
    const ContribPorts *ports = info ? nullptr : contribPortsOf(node);
    return labelOf(info ? info->inputName(index) : "", ports ? ports->inputs : nullptr, index);
}

QString outputLabel(const Node &node, const OperatorInfo *info, size_t index)
{
    const ContribPorts *ports = info ? nullptr : contribPortsOf(node);
    return labelOf(info ? info->outputName(index) : "", ports ? ports->outputs : nullptr, index);
}

} // namespace opmend

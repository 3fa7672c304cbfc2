// What Opmend and its ONNX Runtime child say to each other.
#pragma once

#include "core/base/result.h"

#include <QDataStream>
#include <QIODevice>
#include <QList>
#include <QString>

/// They talk on the child's standard input and output. First comes a model, whose data locations
/// start at the root folder, with the prefix of a profile to write or none; then any number of
/// tensor lists. The child answers each with a Run. Both ends are built together, so the format has
/// no version.
namespace opmend::protocol {

struct Tensor
{
    QByteArray name; ///< An element of a sequence is `name[index]`.
    qint32 element = 0;
    QList<qint64> dims;
    QByteArray bytes;
    QByteArrayList strings;
};

struct Run
{
    bool hasFailed = false;
    QString error;
    Error::Kind errorKind = Error::Kind::Refused;
    QList<Tensor> tensors;
};

inline QDataStream &operator<<(QDataStream &out, const Tensor &tensor)
{
    return out << tensor.name << tensor.element << tensor.dims << tensor.bytes << tensor.strings;
}

inline QDataStream &operator>>(QDataStream &in, Tensor &tensor)
{
    return in >> tensor.name >> tensor.element >> tensor.dims >> tensor.bytes >> tensor.strings;
}

/// Each message is preceded by its size.
template<typename... Parts>
QByteArray framed(const Parts &...parts)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    ((out << qint64(0)) << ... << parts);
    out.device()->seek(0);
    out << qint64(bytes.size() - qsizetype(sizeof(qint64)));
    return bytes;
}

} // namespace opmend::protocol

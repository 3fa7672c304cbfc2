#include "standin.h"

#include <QDir>
#include <QProcess>

namespace opmend {
namespace {

/// Itself, and not a wrapper of a version manager, which would take longer than the script.
QString interpreter()
{
    static const QString path = [] {
        QProcess process;
        process.start("python3", {"-c", "import sys; print(sys.executable)"});
        process.waitForFinished();
        return QString::fromUtf8(process.readAll().trimmed());
    }();
    return path;
}

} // namespace

QByteArray modelReader()
{
    return R"(
import sys, os, time, zlib
def varint(data, at):
    value = shift = 0
    while True:
        value |= (data[at] & 127) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 128: return value, at
def fields(data):
    found, at = {}, 0
    while at < len(data):
        key, at = varint(data, at)
        value, at = varint(data, at) if key & 7 in (0, 2) else (0, at + (4 if key & 7 == 5 else 8))
        if key & 7 == 2: value, at = data[at:at + value], at + value
        found.setdefault(key >> 3, []).append(value)
    return found
class Node:
    def __init__(self, data):
        own = fields(data)
        self.inputs, self.outputs, (self.name, *_), (self.op,) = (
            [text.decode() for text in own.get(number, [b''])] for number in (1, 2, 3, 4))
        self.attributes = {a[1][0].decode(): a.get(3, a.get(8)) for a in map(fields, own.get(5, []))}
def read(path):
    global data, nodes, opset, ir
    data = open(path, 'rb').read()
    model = fields(data)
    nodes = [Node(each) for each in fields(model[7][0]).get(1, [])]
    opset = max(each[2][0] for each in map(fields, model[8]) if not each.get(1, [b''])[0])
    ir = model[1][0]
def has(*ops): return [node for node in nodes if node.op in ops]
def producer(tensor): return next((node.op for node in nodes if tensor in node.outputs), '')
)";
}

Toolchain standIn(const Folder &folder, const QByteArray &judgement)
{
    const QByteArray calls = "print(zlib.crc32(data), file=open(r'" + folder.path("calls").toUtf8()
                             + "', 'a'), flush=True)\n";
    return {{interpreter(), "-IS",
             folder.write("compiler.py", modelReader() + "read(sys.argv[1])\n" + calls + judgement),
             "{}"}};
}

void installProgram(const Folder &folder, const QString &name, const QByteArray &python)
{
    QDir().mkpath(folder.path("bin"));
    const QString path =
        folder.write("bin/" + name, "#!" + interpreter().toUtf8() + " -IS" + modelReader()
                                        + "args = sys.argv[1:]\n" + python);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner | QFile::WriteOwner);
}

bool isRunning(const QString &word)
{
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString &process) {
        QFile file("/proc/" + process + "/cmdline");
        return file.open(QIODevice::ReadOnly) && file.readAll().contains(word.toUtf8());
    });
}

} // namespace opmend

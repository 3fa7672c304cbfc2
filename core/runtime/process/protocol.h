// What Opmend and its ONNX Runtime child say to each other.
#pragma once

#include "core/base/result.h"
#include "core/model/elementtype.h"

#include <functional>
#include <vector>

/// They talk on the child's standard input and output: one Answer for each Request. Both ends are
/// built together, so the format has no version. Every length has 64 bits.
namespace opmend::protocol {

struct Tensor
{
    std::string name; ///< An element of a sequence is `name[index]`.
    ElementType element = ElementType::Undefined;
    std::vector<int64_t> dims;
    std::string bytes;
    std::vector<std::string> strings;
};

struct Request
{
    enum class Kind { Version, Load, Run };

    Kind kind = Kind::Version;
    std::string model;   ///< Its data locations start at the root folder.
    std::string profile; ///< The prefix of a file of times to write, or none.
    bool prepacks = false;
    bool usesOneThread = false;
    std::vector<Tensor> inputs;
};

struct Answer
{
    bool hasFailed = false;
    Error::Kind errorKind = Error::Kind::Refused;
    std::string error;
    std::string version; ///< Empty if the library cannot be used at all.
    std::vector<Tensor> outputs;
};

/// Reads or writes, as its pipe does, so that each message's layout is stated once.
class Stream
{
public:
    /// Moves exactly that many bytes, or returns false.
    using Pipe = std::function<bool(char *, size_t)>;

    explicit Stream(Pipe pipe)
        : m_pipe(std::move(pipe))
    {}

    /// Whether the whole message has gone through.
    bool transfer(Request &request)
    {
        pass(request.kind, request.model, request.profile, request.prepacks, request.usesOneThread,
             request.inputs);
        return m_isIntact;
    }

    bool transfer(Answer &answer)
    {
        pass(answer.hasFailed, answer.errorKind, answer.error, answer.version, answer.outputs);
        return m_isIntact;
    }

private:
    template<typename... Parts>
    void pass(Parts &...parts)
    {
        (passOne(parts), ...);
    }

    void passOne(Tensor &tensor)
    {
        pass(tensor.name, tensor.element, tensor.dims, tensor.bytes, tensor.strings);
    }

    template<typename T>
    void passOne(T &part)
    {
        if constexpr (std::is_scalar_v<T>) {
            passBytes(&part, sizeof part);
        } else {
            uint64_t count = part.size();
            passOne(count);
            if (!m_isIntact)
                return;
            part.resize(count);
            if constexpr (std::is_scalar_v<typename T::value_type>) {
                passBytes(part.data(), count * sizeof(typename T::value_type));
            } else {
                for (auto &item : part)
                    passOne(item);
            }
        }
    }

    void passBytes(void *bytes, size_t size)
    {
        m_isIntact = m_isIntact && (size == 0 || m_pipe(static_cast<char *>(bytes), size));
    }

    Pipe m_pipe;
    bool m_isIntact = true;
};

} // namespace opmend::protocol

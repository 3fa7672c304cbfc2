#include "metadata.h"

#include "tensorcodec.h"

namespace opmend {

std::string nodeMetadata(const Node &node, std::string_view key)
{
    constexpr int metadataField = 9;
    try {
        wire::Source source(node.remainder.fields);
        for (wire::Reader in(source); in.next();) {
            if (KeyValue entry = in.at(metadataField) ? decodeKeyValue(in.message()) : KeyValue();
                entry.key == key)
                return std::move(entry.value);
        }
    } catch (const wire::Error &) {
        return {};
    }
    return {};
}

} // namespace opmend

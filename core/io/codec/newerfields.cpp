#include "newerfields.h"

#include "core/io/wire/wirereader.h"

namespace opmend {
namespace {

bool dropField(Remainder &remainder, int number)
{
    Remainder kept{.present = remainder.present};
    wire::Source source(remainder.fields);
    for (wire::Reader in(source); in.next();) {
        if (in.number() != number)
            in.keep(kept);
    }
    return std::exchange(remainder, kept).fields.size() != kept.fields.size();
}

} // namespace

bool dropFieldsNewerThan(Transaction &edit, int64_t irVersion)
{
    using Message = Transaction::Message;
    const std::map<Message, int> metadataFields{{Message::Graph, 16},
                                                {Message::Function, 14},
                                                {Message::Node, 9},
                                                {Message::Declaration, 4},
                                                {Message::Tensor, 16}};
    constexpr int nodeDeviceField = 10;
    constexpr int modelDeviceField = 26;
    bool hasDropped = irVersion < 11 && dropField(edit.header().remainder, modelDeviceField);
    edit.editRemainders([&](Message message, Remainder &remainder) {
        hasDropped |= irVersion < 10 && dropField(remainder, metadataFields.at(message));
        hasDropped |=
            irVersion < 11 && message == Message::Node && dropField(remainder, nodeDeviceField);
    });
    return hasDropped;
}

} // namespace opmend

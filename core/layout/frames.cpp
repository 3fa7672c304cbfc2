#include "frames.h"

#include <algorithm>
#include <set>

namespace opmend {
namespace {

using Pin = LayoutInput::Pin;

// A cut that an earlier layout made at a box must not be taken for one at its frame or a port.
constexpr uint64_t frameKeyBit = uint64_t(1) << 63;
constexpr uint64_t portKey = UINT64_MAX;

/// What one frame holds, or the whole graph. To the level above, it is a box with sockets.
class Level
{
public:
    /// `nextFrame` is the first frame that may lie inside, and ends up behind the last that does.
    Level(const LayoutInput &whole, const LayoutInput::Frame &frame, int index, size_t &nextFrame,
          const Cancellation &cancellation)
        : m_whole(whole)
        , m_frame(frame)
        , m_index(index)
        , m_input{.tagSizes = whole.tagSizes, .cuts = whole.cuts}
    {
        addPorts(Pin::Top, m_entries);
        for (int box = frame.firstBox; box < frame.endBox;) {
            const bool opensFrame =
                nextFrame < whole.frames.size() && whole.frames[nextFrame].firstBox == box;
            const int item = int(m_input.boxes.size());
            m_firstBoxes.push_back(box);
            if (opensFrame) {
                const size_t inner = nextFrame++;
                m_inner.emplace_back(whole, whole.frames[inner], int(inner), nextFrame,
                                     cancellation);
                m_innerAt[item] = m_inner.size() - 1;
                m_input.boxes.push_back(m_inner.back().asBox());
                box = whole.frames[inner].endBox;
            } else {
                m_input.boxes.push_back(whole.boxes[box++]);
            }
            m_items.resize(box - frame.firstBox, item);
        }
        addPorts(Pin::Bottom, m_exits);
        addLinks();
        m_layout = layOut(m_input, cancellation);
        if (cancellation.isRequested())
            m_layout.boxes.resize(m_input.boxes.size());
    }

    Layout flattened() const
    {
        Layout flat{.boxes = std::vector<QRectF>(m_whole.boxes.size()),
                    .frames = std::vector<QRectF>(m_whole.frames.size()),
                    .bounds = m_layout.bounds};
        for (const Layout::Band &band : m_layout.bands) {
            Layout::Band merged{band.bounds, firstBoxOf(band.firstBox), firstBoxOf(band.endBox)};
            copyBand(band, {}, flat, merged);
            flat.bands.push_back(std::move(merged));
        }
        flat.cuts.insert(m_layout.cuts.begin(), m_layout.cuts.end());
        flat.cuts.erase(portKey);
        return flat;
    }

private:
    bool holds(int box) const { return box >= m_frame.firstBox && box < m_frame.endBox; }
    int firstBoxOf(int item) const
    {
        return item < std::ssize(m_firstBoxes) ? m_firstBoxes[item] : m_frame.endBox;
    }

    void addPorts(Pin pin, std::map<int, int> &ports)
    {
        for (const LayoutInput::Link &link : m_whole.links) {
            const bool crosses =
                holds(link.from) == (pin == Pin::Bottom) && holds(link.to) == (pin == Pin::Top);
            if (crosses && ports.try_emplace(link.signal, int(m_input.boxes.size())).second) {
                m_input.boxes.push_back(
                    {.size = {2, 0}, .caption = {0, 0}, .key = portKey, .pin = pin});
                m_firstBoxes.push_back(pin == Pin::Top ? m_frame.firstBox : m_frame.endBox);
            }
        }
    }

    void addLinks()
    {
        std::set<std::pair<int, int>> plugged;
        for (const LayoutInput::Link &link : m_whole.links) {
            if (!holds(link.from) && !holds(link.to))
                continue;
            const int from = holds(link.from) ? m_items[link.from - m_frame.firstBox]
                                              : m_entries.at(link.signal);
            const int to =
                holds(link.to) ? m_items[link.to - m_frame.firstBox] : m_exits.at(link.signal);
            // A signal crosses a border once, however many read it beyond.
            const bool endsAtBorder = !holds(link.to) || m_innerAt.contains(to);
            if (!endsAtBorder || (from != to && plugged.emplace(to, link.signal).second))
                m_input.links.push_back({from, to, link.signal});
        }
    }

    /// In the level's own coordinates. A row of ports already leaves a gap.
    QRectF border() const
    {
        constexpr double padding = 14;
        const double side = std::max(padding, (m_frame.leastWidth - m_layout.bounds.width()) / 2);
        return m_layout.bounds.adjusted(
            -side, -LayoutInput::Frame::headerHeight + (m_entries.empty() ? -padding : 0), side,
            m_exits.empty() ? padding : 0);
    }

    LayoutInput::Box asBox() const
    {
        LayoutInput::Box box{
            border().size(), {0, 0}, m_whole.boxes[m_frame.firstBox].key | frameKeyBit};
        for (const auto *ports : {&m_entries, &m_exits}) {
            for (const auto &[signal, item] : *ports)
                box.sockets[signal] = m_layout.boxes[item].center().x() - border().left();
        }
        return box;
    }

    /// The box that a click on the tag leads to.
    int farBoxOf(const Layout::Tag &tag) const
    {
        int found = 0;
        for (const LayoutInput::Link &link : m_whole.links) {
            if (link.signal != tag.signal)
                continue;
            found = tag.isOutgoing ? link.to : link.from;
            if (!tag.isOutgoing || found >= firstBoxOf(tag.farBox))
                break;
        }
        return found;
    }

    void copyBand(const Layout::Band &band, QPointF shift, Layout &flat, Layout::Band &into) const
    {
        for (int item = band.firstBox; item < band.endBox; ++item) {
            const QRectF rect = m_layout.boxes[item].translated(shift);
            if (const auto inner = m_innerAt.find(item); inner != m_innerAt.end())
                m_inner[inner->second].copyFrame(rect, flat, into);
            else if (m_input.boxes[item].pin == Pin::Free)
                flat.boxes[m_firstBoxes[item]] = rect;
        }
        for (Layout::Route route : band.routes) {
            for (QPointF &point : route.points)
                point += shift;
            route.bounds.translate(shift);
            into.routes.push_back(std::move(route));
        }
        for (const Layout::Tag &tag : band.tags)
            into.tags.push_back(
                {tag.rect.translated(shift), tag.signal, farBoxOf(tag), tag.isOutgoing});
    }

    void copyFrame(const QRectF &rect, Layout &flat, Layout::Band &into) const
    {
        const QPointF shift = rect.topLeft() - border().topLeft();
        flat.frames[m_index] = rect;
        flat.cuts.insert(m_layout.cuts.begin(), m_layout.cuts.end());
        for (const Layout::Band &band : m_layout.bands)
            copyBand(band, shift, flat, into);
        const auto join = [&](int signal, QPointF top, QPointF bottom) {
            into.routes.push_back(
                {{top, bottom}, QRectF(top, bottom).adjusted(-4, 0, 4, 1), signal});
        };
        for (const auto &[signal, item] : m_entries) {
            const QPointF port = m_layout.boxes[item].center() + shift;
            join(signal, {port.x(), rect.top()}, port);
        }
        for (const auto &[signal, item] : m_exits) {
            const QPointF port = m_layout.boxes[item].center() + shift;
            join(signal, port, {port.x(), rect.bottom()});
        }
    }

    const LayoutInput &m_whole;
    LayoutInput::Frame m_frame;
    int m_index;
    LayoutInput m_input; ///< Its boxes, the items, are ports, boxes and inner frames.
    Layout m_layout;
    std::vector<int> m_items;      ///< By box, from the frame's first.
    std::vector<int> m_firstBoxes; ///< By item.
    std::map<int, int> m_entries;  ///< Items, by signal.
    std::map<int, int> m_exits;
    std::vector<Level> m_inner;
    std::map<int, size_t> m_innerAt; ///< By item.
};

} // namespace

Layout layOutWithFrames(const LayoutInput &input, const Cancellation &cancellation)
{
    size_t nextFrame = 0;
    return Level(input, {0, int(input.boxes.size())}, -1, nextFrame, cancellation).flattened();
}

} // namespace opmend

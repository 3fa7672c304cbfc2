#include "elements.h"

#include "core/io/wire/fields.h"
#include "core/io/wire/wirewriter.h"

#include <QFloat16>
#include <QRegularExpression>

#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>

namespace opmend {
namespace {

uint64_t bitsAt(const std::string &bytes, size_t index, int width)
{
    uint64_t bits = 0;
    // A 6-bit element can lie across two bytes.
    const size_t shift = index * width % 8;
    std::memcpy(&bits, bytes.data() + index * width / 8,
                std::clamp<size_t>((shift + width + 7) / 8, 1, 8));
    return width < 8 ? (bits >> shift) & ((1U << width) - 1) : bits;
}

double smallFloat(uint64_t bits, int exponentBits, int mantissaBits, int bias)
{
    const int mantissa = int(bits & ((1U << mantissaBits) - 1));
    const int exponent = int((bits >> mantissaBits) & ((1U << exponentBits) - 1));
    const double magnitude = std::ldexp(mantissa + (exponent == 0 ? 0 : 1 << mantissaBits),
                                        std::max(exponent, 1) - bias - mantissaBits);
    return (bits >> (exponentBits + mantissaBits)) ? -magnitude : magnitude;
}

double halfFloat(uint64_t bits)
{
    constexpr uint64_t signMask = 0x8000;
    constexpr uint64_t exponentMask = 0x7c00;
    constexpr uint64_t mantissaMask = 0x3ff;
    if ((bits & exponentMask) != exponentMask)
        return smallFloat(bits, 5, 10, 15);
    if (bits & mantissaMask)
        return NAN;
    return (bits & signMask) ? -INFINITY : INFINITY;
}

template<typename Real>
QString shortest(Real value)
{
    std::array<char, 32> buffer{};
    const char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr;
    return QString::fromLatin1(buffer.data(), end - buffer.data());
}

uint64_t roundedBits(ElementType type, double value)
{
    const auto single = std::bit_cast<uint32_t>(float(value));
    switch (type) {
    case ElementType::Double:
        return std::bit_cast<uint64_t>(value);
    case ElementType::Float:
        return single;
    case ElementType::Float16:
        return std::bit_cast<uint16_t>(qfloat16(float(value)));
    case ElementType::BFloat16:
        return (single + 0x7fff + ((single >> 16) & 1)) >> 16;
    default:
        return uint64_t(int64_t(value));
    }
}

/// The narrow floats have few enough values to try them all.
std::optional<uint64_t> nearestCode(ElementType type, double value)
{
    std::optional<uint64_t> best;
    double distance = INFINITY;
    double largest = 0;
    for (uint64_t code = 0; code < 1U << elementBits(type); ++code) {
        const double candidate = Elements{type, 1, std::string(1, char(code))}.real(0);
        if (candidate == value || (std::isnan(candidate) && std::isnan(value)))
            return code;
        const double gap = std::abs(candidate - value);
        if (gap < distance || (gap == distance && code % 2 == 0)) {
            best = code;
            distance = gap;
        }
        if (std::isfinite(candidate))
            largest = std::max(largest, candidate);
    }
    return std::abs(value) <= largest ? best : std::nullopt;
}

std::optional<uint64_t> bitsFromText(ElementType type, const QString &text)
{
    const int width = elementBits(type);
    bool isNumber = false;
    if (type == ElementType::Bool) {
        const qsizetype index = QStringList{"false", "true", "0", "1"}.indexOf(text.toLower());
        return index < 0 ? std::nullopt : std::optional<uint64_t>(index % 2);
    }
    if (isSignedInteger(type)) {
        const int64_t whole = text.toLongLong(&isNumber);
        const bool fits = whole >> (width - 1) == 0 || whole >> (width - 1) == -1;
        return isNumber && fits ? std::optional(uint64_t(whole)) : std::nullopt;
    }
    if (isInteger(type)) {
        const uint64_t whole = text.toULongLong(&isNumber);
        return isNumber && whole >> (width - 1) <= 1 ? std::optional(whole) : std::nullopt;
    }
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !isFloatingPoint(type))
        return std::nullopt;
    if (width < 16)
        return nearestCode(type, value);
    const uint64_t bits = roundedBits(type, value);
    const Elements rounded{type, 1,
                           std::string(reinterpret_cast<const char *>(&bits), sizeof bits)};
    return std::isfinite(rounded.real(0)) == std::isfinite(value) ? std::optional(bits)
                                                                  : std::nullopt;
}

} // namespace

double Elements::real(size_t index) const
{
    const uint64_t bits = bitsAt(bytes, index, elementBits(type));
    switch (type) {
    case ElementType::Float:
    case ElementType::Complex64:
        return std::bit_cast<float>(uint32_t(bits));
    case ElementType::Double:
    case ElementType::Complex128:
        return std::bit_cast<double>(bits);
    case ElementType::Float16:
        return halfFloat(bits);
    case ElementType::BFloat16:
        return std::bit_cast<float>(uint32_t(bits << 16));
    case ElementType::Float8E4M3FN:
        return (bits & 0x7f) == 0x7f ? NAN : smallFloat(bits, 4, 3, 7);
    case ElementType::Float8E4M3FNUZ:
        return bits == 0x80 ? NAN : smallFloat(bits, 4, 3, 8);
    case ElementType::Float8E5M2:
        return halfFloat(bits << 8);
    case ElementType::Float8E5M2FNUZ:
        return bits == 0x80 ? NAN : smallFloat(bits, 5, 2, 16);
    case ElementType::Float8E8M0:
        return bits == 0xff ? NAN : std::ldexp(1, int(bits) - 127);
    case ElementType::Float4E2M1:
        return smallFloat(bits, 2, 1, 1);
    case ElementType::Float6E2M3:
        return smallFloat(bits, 2, 3, 1);
    case ElementType::Float6E3M2:
        return smallFloat(bits, 3, 2, 3);
    case ElementType::UInt64:
        return double(bits);
    default:
        return double(integer(index));
    }
}

int64_t Elements::integer(size_t index) const
{
    const int width = elementBits(type);
    const uint64_t bits = bitsAt(bytes, index, width);
    return isSignedInteger(type) ? int64_t(bits << (64 - width)) >> (64 - width) : int64_t(bits);
}

std::vector<double> Elements::reals() const
{
    std::vector<double> all(type == ElementType::String ? 0 : count);
    for (size_t i = 0; i < all.size(); ++i)
        all[i] = real(i);
    return all;
}

QString Elements::text(size_t index) const
{
    switch (type) {
    case ElementType::String:
        return '"' + display(strings.at(index)) + '"';
    case ElementType::Bool:
        return integer(index) ? "true" : "false";
    case ElementType::UInt64:
        return QString::number(uint64_t(integer(index)));
    case ElementType::Double:
        return shortest(real(index));
    case ElementType::Complex64:
    case ElementType::Complex128: {
        const size_t width = elementBits(type) / 8;
        const Elements parts{width == 8 ? ElementType::Float : ElementType::Double, 2,
                             bytes.substr(index * width, width)};
        return parts.text(0) + (std::signbit(parts.real(1)) ? "" : "+") + parts.text(1) + 'i';
    }
    default:
        return isInteger(type) ? QString::number(integer(index)) : shortest(float(real(index)));
    }
}

Result<> Elements::set(size_t index, const QString &text)
{
    const size_t width = elementBits(type);
    if (type == ElementType::String) {
        const bool isQuoted = text.size() > 1 && text.startsWith('"') && text.endsWith('"');
        strings.at(index) = (isQuoted ? text.mid(1).chopped(1) : text).toStdString();
        return {};
    }
    if (type == ElementType::Complex64 || type == ElementType::Complex128) {
        static const QRegularExpression form(R"(^(.+?)(?:(?<![eE])\+?(?=[+-])\+?(.+)[ij])?$)");
        const QRegularExpressionMatch match = form.match(QString(text).remove(' '));
        Elements parts{width == 64 ? ElementType::Float : ElementType::Double, 2,
                       std::string(width / 8, 0)};
        return parts.set(0, match.captured(1))
            .and_then([&] { return parts.set(1, match.hasCaptured(2) ? match.captured(2) : "0"); })
            .map([&] { bytes.replace(index * width / 8, width / 8, parts.bytes); });
    }
    const auto bits = bitsFromText(type, text.trimmed());
    if (!bits)
        return failure(
            Tr::tr("“%1” is not a value of %2.").arg(text.left(40), display(elementName(type))));
    if (width >= 8)
        std::memcpy(&bytes.at(index * width / 8), &*bits, width / 8);
    else
        setNarrowCode(index, *bits);
    return {};
}

void Elements::setNarrowCode(size_t index, uint64_t code)
{
    const size_t width = elementBits(type);
    for (size_t bit = 0; bit < width; ++bit) {
        const size_t position = index * width + bit;
        char &byte = bytes.at(position / 8);
        const unsigned mask = 1U << (position % 8);
        byte = char(((code >> bit) & 1) != 0 ? byte | mask : byte & ~mask);
    }
}

TensorPtr Elements::toTensor(std::vector<int64_t> dims) &&
{
    if (type != ElementType::String)
        return std::make_shared<Tensor>(
            Tensor{{}, type, std::move(dims), InlineData{std::move(bytes)}});
    QByteArrayList list;
    std::ranges::transform(strings, std::back_inserter(list), QByteArray::fromStdString);
    return stringTensor(std::move(dims), list);
}

TensorPtr numericTensor(ElementType type, std::vector<int64_t> dims,
                        const std::vector<double> &values)
{
    const int width = elementBits(type);
    const bool isWritable = isFloatingPoint(type)
                                ? width >= 16
                                : (isInteger(type) || type == ElementType::Bool) && width >= 8;
    if (!isWritable)
        return nullptr;
    std::vector<char> bytes(values.size() * width / 8);
    for (size_t i = 0; i < values.size(); ++i) {
        const uint64_t bits = roundedBits(type, values[i]);
        std::memcpy(&bytes[i * width / 8], &bits, width / 8);
    }
    return makeTensor(type, std::move(dims), bytes);
}

TensorPtr stringTensor(std::vector<int64_t> dims, const QByteArrayList &strings)
{
    const Remainder none;
    wire::Writer out(none);
    for (const QByteArray &text : strings)
        out.write(field::tensor::Strings, std::string_view(text.constData(), text.size()));
    return std::make_shared<Tensor>(
        Tensor{{}, ElementType::String, std::move(dims), ListedData(), {out.finish().bytes}});
}

} // namespace opmend

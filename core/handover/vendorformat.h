// What differs between the toolchains that a model is handed over to.
#pragma once

#include "handover.h"

#include "core/adapting/reference.h"

#include <QDir>

#include <functional>

namespace opmend {

struct VendorTexts
{
    std::vector<TextFile> files;
    QString howToRun;              ///< Markdown, as are the others.
    QString onTheDevice;           ///< What the built model takes and gives.
    std::optional<QString> config; ///< Among the files, if Opmend can check it.
};

/// One sample, with an entry for each of the device's inputs.
using CalibrationReader = std::function<std::vector<Numbers>(size_t index)>;

/// Its functions refuse what the toolchain cannot be told.
struct VendorFormat
{
    VendorTexts (*texts)(const Handover &) = nullptr;
    /// None if the toolchain does not calibrate.
    void (*writeCalibration)(const Handover &, const CalibrationReader &, const QDir &) = nullptr;
    bool needsFixedSizes = false;
    bool normalisesChannelsLast = false;
    bool takesShapeProfile = false;
};

/// By a profile's key `handover`. Without one, only the parts are written.
const VendorFormat &vendorFormat(const QString &id);

/// "calibration/input_0/0007.npy".
QString calibrationFile(size_t input, size_t sample, const QString &suffix);
QString calibrationFolder(size_t input);
/// Makes the folders on the way, too.
void saveSample(const Numbers &numbers, ElementType element, const QDir &folder,
                const QString &name);
/// Separated by spaces.
QString numberList(const std::vector<double> &numbers);
/// A Python list that holds no integers: RKNN refuses one that mixes the two kinds.
QString floatList(const std::vector<double> &numbers);
/// The head of a script that stops at the first error, and works in its own folder.
QString shellScriptHead();

} // namespace opmend

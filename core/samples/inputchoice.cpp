#include "inputchoice.h"

#include "core/base/inputfiles.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/elements.h"
#include "core/model/queries.h"
#include "npz.h"
#include "pictures.h"

#include <QDir>

namespace opmend {
namespace {

bool isArchive(const QString &path)
{
    return path.endsWith(".npz", Qt::CaseInsensitive);
}

/// Calibration tools name their raw files after the format, as in "cat.rgb".
bool isRawCalibrationFile(const QString &path)
{
    static const QStringList suffixes{"bgr",        "bgrchw", "data",  "f32",
                                      "featuremap", "rgb",    "rgbchw"};
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

/// The file itself, or those of a folder in the order of their names.
QStringList samplesAt(const QString &path, bool needsArchives)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    for (const QFileInfo &each : QDir(path).entryInfoList(QDir::Files, QDir::Name)) {
        const QString file = each.filePath();
        if (needsArchives ? isArchive(file) : isSampleFile(file) || isRawCalibrationFile(file))
            files += file;
    }
    if (files.isEmpty())
        refuse((needsArchives ? Tr::tr("The folder %1 holds no .npz file.")
                              : Tr::tr("The folder %1 holds no picture, and no .wav, .npy, .npz or "
                                       ".bin file."))
                   .arg(path));
    return files;
}

std::map<std::string, ModelInput> modelInputsOf(const std::vector<Model> &models,
                                                const InputChoice &choice)
{
    std::map<std::string, ModelInput> inputs;
    for (const Model &model : models) {
        for (const Declaration &declared : requiredInputs(model)) {
            const std::string &name = model.value(declared.value).name;
            ValueType &type = inputs.try_emplace(name, ModelInput{name, inputType(model, declared)})
                                  .first->second.type;
            if (const auto given = choice.shapes.find(name); given != choice.shapes.end())
                type.shape = Shape(given->second.begin(), given->second.end());
            if (!type.shape || type.shape->size() != declared.type.shape.value_or(Shape()).size())
                continue;
            // What one model leaves open, the other may fix.
            for (size_t axis = 0; axis < type.shape->size(); ++axis) {
                Dim &dim = (*type.shape)[axis];
                const Dim &own = (*declared.type.shape)[axis];
                if (!dim.number() && own.number())
                    dim = own;
                else if (!dim.number() && choice.dims.contains(dim.name()))
                    dim = choice.dims.at(dim.name());
            }
        }
    }
    return inputs;
}

/// Rounding to a narrower float is expected; cutting off a fraction or a high bit is not.
bool losesValues(const Tensor &tensor, ElementType wanted)
{
    if (tensor.element == wanted || isFloatingPoint(wanted))
        return false;
    const std::vector<double> given = readElements(tensor).value_or(Elements()).reals();
    const TensorPtr converted = numericTensor(wanted, tensor.dims, given);
    return converted && readElements(*converted).value_or(Elements()).reals() != given;
}

/// A single file goes with every sample of the folders.
struct SampleSources
{
    std::map<std::string, ModelInput> inputs;
    std::map<std::string, QStringList> files;
    QStringList archives;
    ImageSpec spec;

    static QString pick(const QStringList &list, size_t index)
    {
        return list[list.size() == 1 ? 0 : qsizetype(index)];
    }

    QStringList names() const
    {
        QStringList longest = archives;
        for (const auto &[name, list] : files) {
            if (list.size() > 1 && longest.size() > 1 && list.size() != longest.size())
                refuse(Tr::tr("The folders hold different numbers of samples: %1 and %2.")
                           .arg(longest.size())
                           .arg(list.size()));
            longest = list.size() > longest.size() ? list : longest;
        }
        return longest;
    }

    Tensors read(size_t index, QStringList &notes) const
    {
        Tensors tensors;
        for (const auto &[name, list] : files) {
            const SampleFile file =
                orRefuse(readSampleFile(pick(list, index), inputs.at(name), spec));
            tensors[name] = file.tensor;
            if (!file.note.isEmpty())
                notes += file.note;
        }
        if (!archives.isEmpty())
            addArchive(pick(archives, index), tensors);
        for (const auto &[name, tensor] : tensors) {
            if (const ElementType wanted = inputs.at(name).type.element;
                losesValues(*tensor, wanted))
                notes += Tr::tr("“%1” takes %2, which cannot hold all the values given for it. "
                                "They are changed.")
                             .arg(display(name), display(elementName(wanted)));
        }
        return tensors;
    }

    /// A name that the model lacks is harmless only if no input is left to be made up.
    void addArchive(const QString &path, Tensors &tensors) const
    {
        std::optional<std::string> stranger;
        for (const auto &[name, array] : orRefuse(loadNpz(path))) {
            if (const auto input = inputs.find(name); input == inputs.end())
                stranger = name;
            else if (!tensors.contains(name))
                tensors[name] = orRefuse(fittedArray(array, input->second, path));
        }
        if (stranger && tensors.size() < inputs.size())
            refuse(Tr::tr("%1 holds “%2”, and the model has no input of that name.")
                       .arg(path, display(*stranger)));
    }
};

ChosenInputs chosenBy(const InputChoice &choice, const std::vector<Model> &models)
{
    ChosenInputs chosen{{.dims = choice.dims, .shapes = choice.shapes}};
    orRefuse(checkInputOptions(chosen.options, models));
    SampleSources sources{.inputs = modelInputsOf(models, choice),
                          .spec = orRefuse(ImageSpec::parse(choice.image))};
    if (!choice.archives.isEmpty())
        chosen.files = sources.archives = samplesAt(choice.archives, true);
    for (const auto &[name, path] : choice.paths.asKeyValueRange()) {
        const auto input = sources.inputs.find(name.toStdString());
        if (input == sources.inputs.end())
            refuse(Tr::tr("The model has no input “%1”.").arg(name));
        const QStringList &files = sources.files[input->first] = samplesAt(path, false);
        chosen.files += files;
        if (const auto picture = std::ranges::find_if(files, isPictureFile);
            picture != files.end() && chosen.firstPicture.isEmpty())
            std::tie(chosen.firstPicture, chosen.pictureInput) = std::pair(*picture, input->second);
    }
    for (const QString &file : std::as_const(chosen.files))
        orRefuse(InputGuard::noteReading(file));
    if (choice.image.isEmpty() && isFloatingPoint(chosen.pictureInput.type.element))
        chosen.notes += Tr::tr("Pictures go in as RGB from 0 to 255, since no scale, mean or "
                               "deviation is given.");
    chosen.options.samples = {sources.names(), [sources](size_t index) {
                                  QStringList notes;
                                  return unlessRefused([&] { return sources.read(index, notes); });
                              }};
    chosen.options.tensors = sources.read(0, chosen.notes);
    return chosen;
}

} // namespace

Result<ChosenInputs> readInputs(const InputChoice &choice, const std::vector<Model> &models)
{
    return unlessRefused([&] { return chosenBy(choice, models); });
}

InputChoice withSamples(InputChoice choice, const QString &path, const Model &model)
{
    const QString first =
        unlessRefused([&] { return samplesAt(path, false); }).value_or(QStringList{path}).first();
    const std::vector<Declaration> inputs = requiredInputs(model);
    if (inputs.empty() || (isArchive(first) && inputs.size() > 1)) {
        choice.archives = path;
        return choice;
    }
    const auto nameOf = [&](const Declaration &input) { return model.value(input.value).name; };
    const auto merit = [&](const Declaration &input) {
        const QString name = display(nameOf(input));
        return std::tuple(readSampleFile(first, {nameOf(input), input.type}, {}).has_value(),
                          QFileInfo(path).completeBaseName() == name, !choice.paths.contains(name),
                          input.type.shape.value_or(Shape()).size());
    };
    choice.paths[display(nameOf(*std::ranges::max_element(inputs, {}, merit)))] = path;
    return choice;
}

} // namespace opmend

// The options by which a subcommand gets the user's toolchain.
#pragma once

#include "core/asking/inquiry/inquiry.h"
#include "subcommand.h"

namespace opmend::cli {

constexpr auto commandTrailer = "[--ask | -- COMMAND ARG... {}]";

QList<QCommandLineOption> siteOptions();
QList<QCommandLineOption> askingOptions();

/// Those that the options name or, without any, those of the preferences and then PATH.
std::vector<Site> chosenSites(const QCommandLineParser &parser);
/// Refuses an option that only makes sense with a toolchain, if there is none.
bool asksToolchain(const QCommandLineParser &parser);

/// A toolchain as the options choose it, and an inquiry of it.
class Asking
{
public:
    Asking(const QCommandLineParser &parser, const ProfilePtr &target, const InputOptions &inputs);

    Inquiry &inquiry() { return m_inquiry; }
    /// Without an answer, for a subcommand that judges no single model.
    QJsonObject json(const Answer *answer) const;
    QString text(const Answer &answer) const;

private:
    Examiner m_examiner;
    Inquiry m_inquiry;
};

} // namespace opmend::cli

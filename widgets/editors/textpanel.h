// Edits nodes in ONNX's text syntax.
#pragma once

#include "core/session/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace opmend {

class MarkedEditor;

/// The selection, or else the whole graph, in ONNX's text syntax. It follows the selection until it
/// is edited, and is checked as one types.
class TextPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TextPanel(Session *session, QWidget *parent = nullptr);

    MarkedEditor *editor() const { return m_editor; }
    void follow(GraphId graph, const std::vector<NodeId> &nodes);
    void apply(bool everywhere);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Subject
    {
        uint64_t revision = 0;
        GraphId graph;
        std::vector<NodeId> nodes;

        bool operator==(const Subject &) const = default;
    };

    void print();
    void check();
    void complete();
    void updateActions();
    std::optional<Command> command(bool everywhere) const;

    Session *m_session;
    MarkedEditor *m_editor;
    QLabel *m_summary = nullptr;
    QAction *m_apply = nullptr;
    QAction *m_applyEverywhere = nullptr;
    Subject m_selected;
    Subject m_shown;
    QStringList m_words;
    size_t m_otherMatches = 0;
    QTimer m_typingPause;
    Job m_printing;
    Job m_checking;
};

} // namespace opmend

// The way from the main graph to the graph that is shown, and on through the selection's scopes.
#pragma once

#include "core/view/scene.h"

#include <QLabel>

namespace opmend {

class Breadcrumbs : public QLabel
{
    Q_OBJECT

public:
    explicit Breadcrumbs(QWidget *parent);

    void showPath(const Scene &scene, int scope, bool isFocused);

signals:
    void graphChosen(opmend::GraphId graph);
    void scopeChosen(int scope);
    void focusDismissed();

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Crumb
    {
        QString link; ///< None for the graph that is shown.
        QString text;
    };

    void fit();

    QList<Crumb> m_crumbs;
    bool m_isFocused = false;
};

} // namespace opmend

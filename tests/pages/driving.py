from streamlit.testing.v1 import AppTest

from isogloss import locations
from isogloss.widgets.page import HOME


def opened(script, **parameters):
    app = AppTest.from_file(str(locations.bundle() / HOME), default_timeout=60)
    app.query_params.update(parameters)
    if script != HOME:
        app.switch_page(script)
    return ran(app)


def ran(step):
    app = step.run()
    assert not app.exception
    return app


def shown(*element_lists):
    return " ".join(e.value for elements in element_lists for e in elements).replace("\\", "")


def charts(app):
    return len(app.get("plotly_chart"))

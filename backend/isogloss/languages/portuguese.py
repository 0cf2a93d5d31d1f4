"""Portuguese."""

from isogloss.languages.language import Language, countries

# Written for Isogloss as illustrations. They are in no training or test set.
_EXAMPLE_TEXTS = {
    "A missed bus (Portuguese)": (
        "Perdi o autocarro e estou a caminho da estação para apanhar o comboio. A equipa já está "
        "à minha espera, mas fiquei sem bateria no telemóvel. De facto, nem tive tempo de tomar o "
        "pequeno-almoço."
    ),
    "Stuck in traffic (Portuguese)": (
        "Você pode avisar a equipe que estou chegando? O ônibus quebrou e meu celular está quase "
        "sem bateria. A gente se encontra na lanchonete em frente à prefeitura, depois do café "
        "da manhã."
    ),
}

LANGUAGE = Language(
    name="Portuguese",
    groups=tuple(countries("pt", {"BR": "Brazil", "PT": "Portugal"})),
    example_texts=_EXAMPLE_TEXTS,
    example_rivals=("ônibus, autocarro", "equipe, equipa"),
)

# Every ending calls this last.

backgrounds:
  car_park: {art: art/car_park.png, layout: full, fit: cover}

events:
  roll_credits:
    - background: car_park
      transition: fade
    - credits: |
        <b>THE MIDNIGHT MARKET</b>

        <yellow>Light</yellow>
        Chorong

        <yellow>Order</yellow>
        Haetae

        <yellow>Catering</yellow>
        Granny Toad

        <yellow>Damage</yellow>
        The Dokkaebi

        <yellow>These credits were not checked by</yellow>
        The Rabbit

        <yellow>And, as Nobody</yellow>
        ${if(true_name == "", name, true_name)}

        The creatures are from Korean folk tales.
        The words, pictures and music are a model's work,
        and the Korean is model-translated.

        Ring your mother.

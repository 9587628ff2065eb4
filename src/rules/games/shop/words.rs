//! What a shop says.

crate::base::text::phrases! {
    in "shop";
    TITLE = "Shop" | "가게";
    RULES = "Buy at the marked price. What the shop wants, it buys at half. Key items, and what somebody is \
        wearing, cannot be sold.\nEquipment can be put on as soon as it is bought."
        | "적힌 값에 삽니다. 가게가 원하는 물건은 반값에 팔 수 있습니다. 중요한 물건과 장착 중인 물건은 팔 수 없습니다.\n장비는 사자마자 장착할 수 있습니다.";
    BUY = "Buy" | "사기";
    SELL = "Sell" | "팔기";
    PRICE counting 0 = "{0} {gold:gold}" | "{0} {gold:골드}";
    PURSE counting 0 = "You have {0} {gold:gold}." | "가진 돈은 {0} {gold:골드}.";
    OWNED = "You have {0}." | "가진 개수: {0}.";
    SHORT counting 0 = "{0} {gold:gold} short" | "{0} {gold:골드} 부족";
    LEFT counting 0 = "{0} left" | "{0}개 남음";
    SOLD_OUT = "sold out" | "품절";
    KEY_ITEM = "key item" | "중요한 물건";
    UNWANTED = "not bought here" | "여기서는 안 삼";
    WORN = "being worn" | "장착 중";
    HOW_MANY = "{0}: how many? From 1 to {1}." | "{0}: 개수를 정하세요 (최대 {1}개).";
    PUT_IT_ON = "Put it on?" | "장착할까요?";
    EQUIP = "Equip {0}" | "{0}에게 장착";
    NOT_NOW = "Not now" | "나중에";
    QUANTITY = "Quantity" | "개수";
    BOUGHT counting 1 = "Bought {0} for {1} {gold:gold}." | "{0}을(를) {1} {gold:골드}에 샀다.";
    SOLD counting 1 = "Sold {0} for {1} {gold:gold}." | "{0}을(를) {1} {gold:골드}에 팔았다.";
}

//! What only plain play says.

crate::base::text::phrases! {
    in "plain";
    UNKNOWN = "Type a number from 1 to {0}, or the start of an option. :help lists the commands."
        | "1부터 {0}까지의 번호나 선택지의 앞부분을 입력하세요. 명령은 :help로 볼 수 있습니다.";
    AMBIGUOUS = "More than one option starts so. Type more of it, or its number."
        | "그렇게 시작하는 선택지가 여럿입니다. 더 입력하거나 번호를 입력하세요.";
    NOT_UTF_8 = "That line could not be read, since it is not UTF-8. Please type it again."
        | "UTF-8이 아니어서 그 줄을 읽지 못했습니다. 다시 입력해 주세요.";
    SAVED_GAME = "There is a saved game ({0}). To go on with it, type :load {1} now. This is a new game."
        | "저장된 게임이 있습니다({0}). 이어서 하려면 지금 :load {1} 명령을 입력하세요. 아래는 새 게임입니다.";
    HAS_CHAPTERS = "To start a chapter again, type :chapters." | "장을 다시 시작하려면 :chapters를 입력하세요.";
    LOCKED = "You cannot pick that: {0}" | "고를 수 없습니다: {0}";
    ANSWER = "Type your answer. An empty line keeps \"{0}\"." | "답을 입력하세요. 빈 줄이면 \"{0}\" 그대로 둡니다.";
    OR_TYPE = "Or type: {0}" | "또는 입력: {0}";
    NO_COMMAND = "There is no such command. :help lists them." | "그런 명령은 없습니다. :help로 볼 수 있습니다.";
    WHICH_SLOT = "Name a slot: a number, quick, or to load any that is listed."
        | "칸을 지정하세요: 번호, quick, 불러올 때는 목록에 있는 칸도 됩니다.";
    BACKUP = "The save before it can be loaded with: {0}" | "그 전의 저장은 이렇게 불러올 수 있습니다: {0}";
    WHICH_ITEM = "Name one item that you have. :status lists them."
        | "가진 물건 하나를 적어 주세요. 가진 것은 :status로 볼 수 있습니다.";
    WORKSHOP_HELP = "In this trial run also:\n:inspect       the current file and line, and all values\n\
        :set X = 3     change a value\n:goto EVENT    jump to an event"
        | "시험 실행에서는 이것도 됩니다:\n:inspect       지금 파일과 줄, 모든 값\n:set X = 3     값 바꾸기\n:goto 이벤트   이벤트로 이동";
    USED = "used" | "써 봄";
    AS_BEFORE = "The rest are as before ({0}). Enter alone lists them all." | "나머지 {0}개는 그대로입니다. Enter만 누르면 모두 나옵니다.";
    STATUS = "Status" | "상태";
    TO_WHOM = "Talk to whom?" | "누구와 이야기할까요?";
    NO_TALKER = "You have no companion to talk to just now." | "지금은 이야기할 동료가 없습니다.";
    FOR_WHOM = "For whom?" | "누구에게?";
    WHICH_SKILL = "Which skill?" | "어떤 기술을 쓸까요?";
    WHO_COMES_IN = "Who is to come out of the reserve?" | "대기 중인 동료 가운데 누가 싸울까요?";
    IN_PLACE_OF_WHOM = "{0} is to fight in place of whom?" | "{0}이(가) 누구 대신 싸울까요?";
    NO_SCREEN = "There is no screen to look at just now." | "지금은 볼 수 있는 화면이 없습니다.";
    WHICH_SCREEN = "Name one of these screens: {0}." | "이 가운데 화면 하나를 적어 주세요: {0}.";
    SKILL_HELP = ":skill SKILL   use a skill outside battle" | ":skill 기술    전투 밖에서 기술 쓰기";
    SWAP_HELP = ":swap          change who fights" | ":swap          싸울 동료 바꾸기";
    SCREEN_HELP = ":screen NAME   look at: {0}" | ":screen 이름   화면 보기: {0}";
    HELP = "Type an option's number, or the start of its text. Enter alone asks again. At any prompt:\n/CODE          enter a cheat code\n\
        :save N NAME   save in slot N, with a name if you like; :delete N empties it\n\
        :load N        load slot N, auto, quick, previous or longest; :load alone lists them\n\
        :chapters      start a chapter again\n:routes        the chapters, forks and endings of all your games\n\
        :backlog       what has been said lately\n:mute          sound off or on\n\
        :back          go back one choice\n:status        {gold:gold}, party, items and journal\n\
        :use ITEM      use an item\n:equip ITEM    put an item on; :unequip ITEM takes it off\n\
        :talk NAME     talk to a companion\n:gallery       the endings and achievements found, with hints for the others\n\
        :rules         the rules of the game being played\n:settings      language and sound\n\
        :help          this\n:quit          save and leave"
        | "선택지의 번호나 앞부분을 입력하세요. Enter만 누르면 다시 묻습니다. 언제든 쓸 수 있는 명령:\n/코드          치트 코드 입력\n:save N 이름   N번 칸에 저장 (이름은 없어도 됩니다. 지울 때는 :delete N)\n\
            :chapters      장 다시 시작하기\n:routes        지금까지 고른 길과 남은 길\n:backlog       지난 글\n:mute          소리 끄고 켜기\n\
            :load N        N번 칸, auto, quick, previous, longest 불러오기 (:load만 치면 목록)\n:back          선택 하나 되감기\n\
            :status        {gold:골드}, 일행, 소지품, 일지\n:use 물건      물건 쓰기\n:equip 물건    장착하기 (벗을 때는 :unequip 물건)\n\
            :talk 이름     동료와 대화\n:gallery       찾은 결말과 업적, 못 찾은 것의 힌트\n\
            :rules         지금 하는 게임의 규칙\n:settings      언어와 소리\n:help          이 도움말\n:quit          저장하고 끝내기";
    SIGN_HELP = "To answer with something that starts with / or :, double that sign."
        | "/나 :로 시작하는 답을 하려면 그 기호를 두 번 쓰세요.";
}

# Por que o banco de dados não pode ser usado agora. Cada uma é uma oração, para o meio de uma frase.

store-out-of-memory = o banco de dados está sem memória
store-too-slow = o banco de dados está lento demais
store-shutting-down = o bot está sendo desligado
store-out-of-reach = o banco de dados está inacessível
store-broke-while-saving = a conexão com o banco de dados caiu ao salvar
store-disk-failing = o disco do banco de dados está cheio, com defeito ou só permite leitura
store-cannot-open = não é possível abrir o arquivo do banco de dados
store-damaged = o arquivo do banco de dados está danificado
store-locked = o banco de dados está bloqueado
store-full = o banco de dados está cheio
store-read-only = o banco de dados só permite leitura
store-contended = outro processo não para de alterar este servidor
store-file-gone = o arquivo do banco de dados foi movido ou removido
